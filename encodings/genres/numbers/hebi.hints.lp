%@ size 6x6
%@ setter blocks: keep 25%
%@ setter arrows: 0..5
%@ setter digits: 60%

#program layout.
&lone_blocks.

#program setter.
:- cells(N), #count { C : digits(C) } < 2*N/5.

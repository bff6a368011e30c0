%@ size 8x8
%@ setter arrows: keep
%@ setter squares: 40%

#program layout.
&arrow_layout.

#program setter.
:- printed(C,black), arrows(_,_,C).

%@ size 8x8
%@ setter pots: keep 40%
%@ setter numbers: keep 25% 1..5
%@ setter totals: 1..12
%@ setter lines: 40%

#program layout.
&small_pots.

#program setter.
:- numbers(C), pots(C).

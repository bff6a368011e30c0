%@ size 6x6
%@ setter numbers: keep 35% 1..5
%@ setter lines: 30%

#program setter.
&restless_pieces.

% Few ants are a lone 1.
:- #sum { 2,C : numbers(C,1); -3,C : numbers(C,2) } > 0.

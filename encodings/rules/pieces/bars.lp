%! Divide the board into dominoes and pills: straight parts of two and of three cells.
%@ answer parts: parts

&cuts.
&bar_parts.
covered((A;B))   :- domino(A,B).
covered((A;B;C)) :- pill(A,B,C).

:- cell(C), not covered(C).

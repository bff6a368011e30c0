%! Shade some cells black; the others are white.
%@ answer black: marks

{ black(C) } :- cell(C).

%! The white cells form one connected area.
%@ answer black: marks

&connected(-black).

% If the black cells are connected too, the two colours cannot cross. With `black-connected`, `split` is known false.
#program lemma.
&first_area(black).
split :- black(C), not reached(C).
&no_crossing(black) :- not split.

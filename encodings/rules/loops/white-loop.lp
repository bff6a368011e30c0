%! One loop, which neither branches nor crosses itself, passes through all {member} cells and no others.
%@ input member: cells = -black
%@ answer lines: lines

&loops.
&one_line.
&visits(member).

:- lines(C), not member(C).

% A loop on squares has an even length, which the solver cannot find out by counting.
#program lemma.
&parity(member).

:- odd.

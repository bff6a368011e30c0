%! The parts of Fillomino, for a genre's `lazy` section.
%@ helper
%@ answer digits: digits

% Large parts without a given number are rare and costly, so they are measured only where the search has met one.
measured(C) :- refined(C).
measured(B) :- refined(C), adj(C,B), not given_digits(B,_).
&grown_parts(measured).
&unsure(C) :- unmeasured(C).

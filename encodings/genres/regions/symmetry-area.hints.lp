%@ size 6x6
%@ setter digits: given

#program lazy.
% As in Fillomino, large parts without a given number are measured only where the search has met one.
measured(C) :- refined(C).
measured(B) :- refined(C), adj(C,B), not given_digits(B,_).
&grown_parts(measured).
&unlike_at_walls.
&unsure(C) :- unmeasured(C).

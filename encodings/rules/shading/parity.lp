%! Whether the number of {member} cells is odd.
%@ helper
%@ input member: cells = black

before(C,0)  :- first(C).
before(B,P)  :- next(A,B), up_to(A,P).
up_to(C,1-P) :- before(C,P), member(C).
up_to(C,P)   :- before(C,P), not member(C).
odd          :- last(C), up_to(C,1).

#show odd/0.

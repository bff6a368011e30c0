%@ rule enclosures
#program draft.
within(F,Y) :- within(F,X), open(X,Y), pieces(F,A), pieces(Y,B), |A/1000-B/1000| + |A\1000-B\1000| <= 3.
:- within(F,X), open(X,Y), not within(F,Y).

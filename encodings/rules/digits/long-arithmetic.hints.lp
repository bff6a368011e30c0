#program redundant.
spot(Z,P) :- column(Z,P,_).
:- spot(Z,P), #count { T : column(Z,P,T) } > 1.
:- spot(Z,P), #count { K : carry(Z,P,K) } > 1.
:- spot(Z,P), #count { D : digit(Z,P,D) } > 1.

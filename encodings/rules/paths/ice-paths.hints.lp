%@ rule ice-path
%@ setter way-in, way-out: keep
%@ setter ice: 30% keep

%@ rule numbered-visits
%@ setter numbers: 1..6 keep

#program redundant.
:- visit(X,_), #count { K : passed(X,K) } > 1.
:- follows(X,Y), passed(Y,K), not counts(Y), not passed(X,K).

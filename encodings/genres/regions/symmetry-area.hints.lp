%@ size 6x6
%@ setter digits: given

#program lazy.
&lazy_parts.
&unlike_at_walls.
&symmetric_parts(group).

#program draft.
% Generated parts are a row, two equal rows one on the other, or a row with a cell on each side.
shape(row(N),0,1..N)                                      :- N = 1..4.
shape(two(N,K),0,1..N; two(N,K),1,1+K..N+K)               :- N = 2..4, K = 0..N-1.
shape(ears(N,K),0,K; ears(N,K),1,1..N; ears(N,K),2,N+1-K) :- N = 3..5, K = 1..(N+1)/2.
&placements(shape, cell).

size(S,N) :- shape(S,_,_), N = #count { Y,X : shape(S,Y,X) }.
{ laid(P) } :- placement(P,_).
digits(C,N) :- laid(P), placement(P,S), size(S,N), covers(P,C).
joined(A,B) :- laid(P), covers(P,A), edge(A,B), covers(P,B).

:- cell(C), #count { P : covers(P,C), laid(P) } != 1.
:- group(A,B), not joined(A,B).
&unlike_at_walls.

%@ size 6x6
%@ setter regions: 2..4
%@ setter numbers: 1..12
%@ setter walls: none

#program shortcut.
% A number differs from a printed one by no more than the steps on a way between them allow, along a row and a column.
stride(A,B,N)   :- apart(A,B,N).
stride(A,B,N-1) :- inner(A,B), regions(A,R), size(R,N).
turn(start,(n;e;s;w); (e;w),(n;s); n,n; e,e; s,s; w,w).
way(C,N,start,0) :- numbers(C,N).
way(B,N,E,K+M)   :- way(A,N,D,K), turn(D,E), step(A,E,B), stride(A,B,M).

allowed(C,Low..High) :- cell(C), Low = #max { 1; N-K : way(C,N,_,K) }, High = #min { N+K : way(C,N,_,K) }, High < #sup.

#program draft.
allowed(C,1..12) :- cell(C).

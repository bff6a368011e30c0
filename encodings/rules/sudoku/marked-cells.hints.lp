%@ rule candidates
#program setter.
% A cell lists its digit and one other.
{ decoy(C,W) : W = 1..N } 1 :- cell(C), cols(N).
offered(C,V,W) :- decoy(C,V), digit(C,W), V < W.
offered(C,V,W) :- decoy(C,W), digit(C,V), 0 < V < W.
candidates(C)     :- offered(C,_,_).
candidates(C,2)   :- offered(C,_,_).
candidates(C,1,V) :- offered(C,V,_).
candidates(C,2,W) :- offered(C,_,W).
:- offered(C,_,_), candidates(C,N), N != 2.
:- offered(C,_,_), I = 1..2, #count { V : candidates(C,I,V) } > 1.

%@ rule row-indexers
%@ setter row-indexers: 10%

%@ rule column-indexers
%@ setter column-indexers: 10%

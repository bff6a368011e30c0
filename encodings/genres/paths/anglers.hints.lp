%@ size 7x7
%@ setter blocks: none
%@ setter numbers: none
%@ setter fish: 12% keep
%@ setter top, bottom, left, right: 3..14 keep

#program redundant.
:- cell(C), #count { K : due(C,K) } > 1.
:- flow(A,B), due(B,K), not due(A,K+1).

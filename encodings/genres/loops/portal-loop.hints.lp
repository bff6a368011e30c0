%@ size 10x10
%@ setter blocks: 16% keep
%@ setter portals: 1..9 12% keep

#program setter.
% Black cells do not bunch.
:- area(A), ahead(A,(e;s),B), not lines(A), not lines(B).
:- portals(_,N), rows(R), cols(K), 2*N >= R+K.

%@ size 10x10
%@ setter numbers: keep 12% 1..5
%@ setter boulders: keep 20%
%@ setter lines: 30%

%@ rule tracks-apart
#program draft.
% No track runs beside itself either.
visited(C) :- pieces(C).
visited(C) :- lines(C).
:- edge(A,B), visited(A), visited(B), not lines(A,B).

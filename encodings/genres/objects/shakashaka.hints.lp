%@ size 10x10
%@ setter blocks: keep 8%
%@ setter numbers: 0..4
%@ setter triangles: 70%

#program setter.
:- numbers(C), not blocks(C).

%@ rule white-rectangles
#program shortcut(square).
% bright(C,Corner): the cell is white all round that corner.
facing(nw,se; ne,sw; se,nw; sw,ne).
bright(C,Corner) :- cell(C), not triangles(C), facing(Corner,_).
bright(C,Corner) :- triangles(C,Dark), facing(Dark,Corner).

% At each end, a triangle's long side turns into the cell at the offset A, or goes straight on past that cell.
way(nw,1,1000,ne;    nw,1000,1,sw;    ne,-1,1000,nw;  ne,1000,-1,se).
way(se,-1,-1000,sw;  se,-1000,-1,ne;  sw,1,-1000,se;  sw,-1000,1,nw).
:- triangles(C,Dark), way(Dark,A,B,Turned), not triangles(C+A,Turned), not triangles(C+A-B,Dark).
:- triangles(C,Dark), way(Dark,A,B,Turned), not triangles(C+A,Turned), not bright(C+A,Dark).

% No white area reaches three quarters of the way round a vertex.
:- bright(K,se), bright(K+1,sw), bright(K+1000,ne), not bright(K+1001,nw).
:- bright(K,se), bright(K+1,sw), not bright(K+1000,ne), bright(K+1001,nw).
:- bright(K,se), not bright(K+1,sw), bright(K+1000,ne), bright(K+1001,nw).
:- not bright(K,se), bright(K+1,sw), bright(K+1000,ne), bright(K+1001,nw).

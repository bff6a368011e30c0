% Light that turns at diagonal mirrors.

%@ rule mirror-rays
%! It exports ray(O,P,Offset): the light from the source O, beside the board, arrives at the position P, moving in steps
%! of Offset. It ends in a {stop} cell, in a block or outside.
%@ helper
%@ example &mirror_rays(sides, numbers).  :- ray(_,P,_), not cell(P).
%@ needs square
%@ input source: relation 1
%@ input stop: relation 1
%@ answer mirrors: symbols up down

reflects(up,1,-1000).  reflects(down,1,1000).
reflects(M,Out,In)   :- reflects(M,In,Out).
reflects(M,-In,-Out) :- reflects(M,In,Out).

ray(O,O+Offset,Offset) :- source(O), facing(O,_,Offset).
ray(O,C+Offset,Offset) :- ray(O,C,Offset), cell(C), not stop(C), not mirrors(C).
ray(O,C+Out,Out)       :- ray(O,C,In), not stop(C), mirrors(C,M), reflects(M,In,Out).

#show ray/3.

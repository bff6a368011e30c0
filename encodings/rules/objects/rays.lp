%! ray(O,P,Offset): the ray of the laser O arrives at the position P, moving in steps of Offset. Numbers stop it.
%@ helper
%@ clue sides: outside 1..
%@ clue numbers: numbers
%@ answer mirrors: symbols up down

reflects(up,1,-1000).  reflects(down,1,1000).
reflects(M,Out,In)   :- reflects(M,In,Out).
reflects(M,-In,-Out) :- reflects(M,In,Out).

ray(O,O+Offset,Offset) :- sides(O), facing(O,_,Offset).
ray(O,C+Offset,Offset) :- ray(O,C,Offset), cell(C), not numbers(C), not mirrors(C).
ray(O,C+Out,Out)       :- ray(O,C,In), not numbers(C), mirrors(C,M), reflects(M,In,Out).

#show ray/3.

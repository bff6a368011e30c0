%@ size 9x9
%@ setter regions: 3..4

#program draft.
&piece_draft.

%@ rule block-pieces
#program redundant.
% Each shape, named by its first region, has as many regions as pieces.
shape(P,R) :- listed(P,P), R = #min { S : fits(S,P,_) }.
:- shape(_,R), #sum { 1,region,S : shape(P,R), fits(S,P,_); -1,piece,Q : shape(P,R), listed(P,Q) } != 0.

%! How rows and columns look from outside.
%@ board square

% An outside clue stands at the position O just off the board, and looks along its line in steps of Offset.
facing(1000*(T-1)+X,top,   1000) :- box(T,L,_,R), X = L..R.
facing(1000*(B+1)+X,bottom,-1000) :- box(_,L,B,R), X = L..R.
facing(1000*Y+L-1,  left,  1)    :- box(T,L,B,_), Y = T..B.
facing(1000*Y+R+1,  right, -1)   :- box(T,_,B,R), Y = T..B.
outside(O,Side) :- facing(O,Side,_).

% view(O,I,C): C is the Ith position seen from O. Blocks are counted but not listed.
depth(O,N) :- facing(O,_,Offset), |Offset| = 1, cols(N).
depth(O,N) :- facing(O,_,Offset), |Offset| > 1, rows(N).
sight(O,I,O+I*Offset) :- facing(O,_,Offset), depth(O,N), I = 1..N.
view(O,I,C)           :- sight(O,I,C), cell(C).

% The outside position O lies in direction D of the cell C, and a rim edge joins the two.
way_out(top,n).  way_out(right,e).  way_out(bottom,s).  way_out(left,w).
gate(O+Offset,D,O) :- facing(O,Side,Offset), way_out(Side,D), cell(O+Offset).
rim_edge(O,C)      :- gate(C,_,O), O < C.
rim_edge(C,O)      :- gate(C,_,O), C < O.

#show facing/3.  #show outside/2.  #show depth/2.  #show view/3.  #show gate/3.  #show rim_edge/2.

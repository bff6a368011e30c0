% Straight lines of sight from chosen places.

%@ rule rays-from
%! The positions in line with each origin(C,D), up to the edge of the board and over blocks. D is one of eight
%! directions, and C may lie outside. It exports ray(C,D,K,B): B is the Kth position, and ray(C,D,B).
%@ helper
%@ example origin(C,D) :- arrows(C,D).  &rays_from(origin).
%@ needs square
%@ input origin: relation 2

offset(D,Offset) :- direction(D,Offset).
offset(ne,-999; se,1001; sw,999; nw,-1001).

ray(C,D,1,B)   :- origin(C,D), area(C), offset(D,Offset), B = C+Offset, area(B).
ray(O,D,1,B)   :- origin(O,D), facing(O,_,Offset), direction(D,Offset), B = O+Offset.
ray(C,D,K+1,B) :- ray(C,D,K,A), offset(D,Offset), B = A+Offset, area(B).
ray(C,D,B)     :- ray(C,D,_,B).

#show ray/3.  #show ray/4.

%@ rule beams
%! What each origin(C,D) sees, up to the first {wall} cell or block. It exports sees(C,D,B) for the cells before that,
%! hits(C,D,K,B) for that position, which is the Kth, and escapes(C,D) if there is none.
%@ helper
%@ example origin(C,D) :- numbers(C), opposite(D,_).  &beams(origin, black).
%@ input origin: relation 2
%@ input wall: cells = black

&rays_from(origin).

% The first K positions are open.
clear(C,D,0) :- origin(C,D).
clear(C,D,K) :- clear(C,D,K-1), ray(C,D,K,B), cell(B), not wall(B).

sees(C,D,B)   :- clear(C,D,K), ray(C,D,K,B).
hits(C,D,K,B) :- clear(C,D,K-1), ray(C,D,K,B), not clear(C,D,K).
escapes(C,D)  :- origin(C,D), not hits(C,D,_,_).

#show sees/3.  #show hits/4.  #show escapes/2.

%@ rule first-seen
%! It exports meets(C,D,V): of the cells in direction D of the cell C, up to a block, the first with a value has V.
%@ helper
%@ example &first_seen(digits).  :- digits(C,V), meets(C,_,V).
%@ needs square
%@ input value: relation 2

filled(C)    :- value(C,_).
meets(A,D,V) :- step(A,D,B), value(B,V).
meets(A,D,V) :- step(A,D,B), not filled(B), meets(B,D,V).

#show meets/3.

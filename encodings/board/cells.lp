%! The cells of any board or sub-grid. A cell is the integer 1000 * row + column.
#defined area/1.     % every position, blocks included
#defined blocked/1.

cell(C) :- area(C), not blocked(C).

rows(B-T+1)  :- box(T,_,B,_).
cols(R-L+1)  :- box(_,L,_,R).
cells(N)     :- N = #count { C : cell(C) }.

% Reading order, passing over blocks.
passed(A,A+1)            :- cell(A), not cell(A+1).
passed(A,C+1)            :- passed(A,C), not cell(C), box(_,_,_,R), C\1000 <= R.
passed(A,C+1000-(R+1)+L) :- passed(A,C), box(_,L,B,R), C\1000 > R, C/1000 < B.
next(A,A+1) :- cell(A), cell(A+1).
next(A,C)   :- passed(A,C), cell(C).
first(F)    :- F = #min { C : cell(C) }, F < #sup.
last(F)     :- F = #max { C : cell(C) }, F > #inf.

% Reading order over all positions and the margin around them, which takes in the posts.
onward(C,C+1)                     :- box(T,L,B,R), Y = T-1..B+1, X = L-1..R, C = 1000*Y+X.
onward(1000*Y+R+1,1000*(Y+1)+L-1) :- box(T,L,B,R), Y = T-1..B.

#show area/1.  #show cell/1.  #show rows/1.  #show cols/1.  #show cells/1.
#show next/2.  #show first/1.  #show last/1.  #show onward/2.

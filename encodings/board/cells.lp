%! The cells of any board or sub-grid. A cell is the integer 1000 * row + column.
#defined area/1.     % every position, blocks included
#defined blocked/1.

cell(C) :- area(C), not blocked(C).

% The first and last row and column.
box(T,L,B,R) :- T = #min { C/1000 : area(C) }, L = #min { C\1000 : area(C) },
                B = #max { C/1000 : area(C) }, R = #max { C\1000 : area(C) }, T < #sup.
rows(B-T+1)  :- box(T,_,B,_).
cols(R-L+1)  :- box(_,L,_,R).
cells(N)     :- N = #count { C : cell(C) }.

% Row and column, counted from 1 inside the board or sub-grid.
at(C,C/1000-T+1,C\1000-L+1) :- cell(C), box(T,L,_,_).

% Reading order, passing over blocks.
after(C,C+1)                   :- box(T,L,B,R), Y = T..B, X = L..R-1, C = 1000*Y+X.
after(1000*Y+R,1000*(Y+1)+L)   :- box(T,L,B,R), Y = T..B-1.
passed(A,B) :- cell(A), after(A,B), not cell(B).
passed(A,C) :- passed(A,B), after(B,C), not cell(C).
next(A,B)   :- cell(A), after(A,B), cell(B).
next(A,C)   :- passed(A,B), after(B,C), cell(C).
first(F)    :- F = #min { C : cell(C) }, F < #sup.
last(F)     :- F = #max { C : cell(C) }, F > #inf.

#show area/1.  #show cell/1.  #show box/4.  #show rows/1.  #show cols/1.  #show cells/1.  #show at/3.
#show next/2.  #show first/1.  #show last/1.

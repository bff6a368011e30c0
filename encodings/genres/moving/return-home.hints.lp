%@ size 6x6
%@ setter regions: 4..8
%@ setter letters: keep 50%
%@ setter unknown: none

#program redundant.
:- cell(C), #count { L : carried(C,L) } > 1.
:- flow(A,B), carried(B,L), not carried(A,L).
:- regions(_,R), not home(R,_).
:- letters(L,L), home(R,L), #sum { 1,C,start : letters(C,L); -1,C,end : regions(C,R), occupied(C) } != 0.

%@ size 6x6
%@ setter letters: keep

#program shortcut.
% A part grows only where all its copies find a free cell.
free(C)     :- cell(C), not letters(C).
reach(S,S)  :- letters(S).
reach(S,B)  :- reach(S,A), adj(A,B), letters(S,L), free(B+T-S) : letters(T,L).
&lettered_copies(reach).

#program draft.
&nikoji_draft.

%@ size 10x10
%@ setter black: 60%

#program setter.
% Every domino parts two letters, or nothing could force it.
sees(C,L) :- black(C), adj(C,B), realm(L,B).
parts(C)  :- black(C), #count { L : sees(C,L) } > 1.
:- black(C), not parts(C), not parts(B) : adj(C,B).

% What a clue tells of the lines in a window of cells.

%@ rule loop-counts
%! The clue K counts the different loops that pass through the cells of its window.
%@ helper
%@ example &loop_counts(numbers, touch).
%@ input counts: relation 2
%@ input window: relation 2
%@ input lines: lines

% The shortcut holds with blocks too.
&blocks.

seen(K,C) :- counts(K,_), window(K,C).
pair(A,B) :- seen(K,A), seen(K,B), A < B.

% Each loop is counted at its first cell in the window.
again(K,B) :- seen(K,A), seen(K,B), A < B, same(A,B).

:- counts(K,N), #count { C : seen(K,C), lines(C), not again(K,C) } != N.

#program plain.
same(A,A) :- pair(A,_), lines(A).
same(A,C) :- same(A,B), lines(B,C).
same(A,B) :- same(A,C), lines(B,C).

%@ rule stretch-counts
%! For each counts(K,N), the lines fall into N separate stretches inside the window K.
%@ helper
%@ example &stretch_counts(numbers, touch).
%@ input counts: relation 2
%@ input window: relation 2
%@ input lines: lines

seen(K,C)           :- counts(K,_), window(K,C).
inner(K,A,B; K,B,A) :- seen(K,A), lines(A,B), seen(K,B).

% Each stretch is counted at its first cell in the window.
onto(K,A,B) :- inner(K,A,B), A < B.
onto(K,A,C) :- onto(K,A,B), inner(K,B,C), A < C.
:- counts(K,N), #count { C : seen(K,C), lines(C), not onto(K,_,C) } != N.

%@ rule stretch-exits
%! What `stretch-counts` implies of a single loop, each of whose stretches has two exits unless it is the whole loop.
%@ helper
%@ input counts: relation 2
%@ input window: relation 2
%@ input lines: lines

exit(K,A,B) :- counts(K,_), window(K,A), adj(A,B), not window(K,B), lines(A,B).
exit(K,A,B) :- counts(K,_), window(K,A), adj(A,B), not window(K,B), lines(B,A).

:- counts(K,1), #count { A,B : exit(K,A,B) } > 2.
:- counts(K,N), N > 1, #count { A,B : exit(K,A,B) } != 2*N.

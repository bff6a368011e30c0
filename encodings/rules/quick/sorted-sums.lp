%! What follows from `digit-sums` when its terms are facts: digits that differ cannot all be small, or all be great.
%@ helper
%@ example &sorted_sums(total, term, digits).
%@ input total: relation 2
%@ input term: relation 4
%@ input digit: digits = digits

% Any division of a sum's terms into groups is right. These are the ones whose groups are likely to repeat no digit.
&usual_boxes.
&thresholds(digit).

house(box,Box,C)      :- boxed_in(Box,C).
house(row,row(Y),C)   :- at(C,Y,_).
house(column,col(X),C) :- at(C,_,X).

long(K)          :- term(K,_,_,_), #count { Id,C : term(K,Id,C,_) } > 4.
crowd(K,H,N)     :- long(K), term(K,_,A,_), house(_,H,A), N = #count { C : term(K,_,C,_), house(_,H,C) }.
fullest(K,C,H)   :- long(K), term(K,_,C,_), (_,H) = #max { (N,G) : house(_,G,C), crowd(K,G,N) }.

member(((K,box),H,F),Id,C)     :- long(K), term(K,Id,C,F), house(box,H,C).
member(((K,fullest),H,F),Id,C) :- term(K,Id,C,F), fullest(K,C,H).
size(G,N)                      :- member(G,_,_), N = #count { Id,C : member(G,Id,C) }.

% ranked(G,J,T): the Jth greatest digit of the group reaches T.
step(G,T)     :- member(G,_,C), reaches(C,T).
ranked(G,J,T) :- size(G,N), J = 1..N, step(G,T), #count { Id,C : member(G,Id,C), reaches(C,T) } >= J.

% Sudoku's own rules have these very counts, so there the solver knows from the start that no group repeats a digit.
repeats((K,H,F)) :- size((K,H,F),_), house(_,H,A), digit(A,V), #count { C : house(_,H,C), digit(C,V) } > 1.
repeats(G)       :- member(G,First,C), member(G,Second,C), First < Second.

:- ranked(G,J+1,T), J > 0, T < 30, not ranked(G,J,T+1), not repeats(G).
:- ranked(G,J,T), T > 1, not ranked(G,J,T-1).
:- total(K,N), long(K), Way = (box;fullest),
   #sum { F,H,J,T : ranked(((K,Way),H,F),J,T); F*V,Id,C : term(K,Id,C,F), beyond(C,V) } != N.

% Sums that stand beside the board. An empty cell adds nothing to them.

%@ rule little-killers
%! A number with an arrow beside the board is the sum of the digits on the diagonal that it points along.
%@ input digit: digits = digits
%@ clue little-killers: margin pointers diagonal told
%@ needs square
%@ draw little-killers: pointer

slope(nw,-1001).  slope(ne,-999).  slope(sw,999).  slope(se,1001).

along((O,D),O+Offset) :- little_killers(O,D), slope(D,Offset), area(O+Offset).
along((O,D),B)        :- along((O,D),A), ahead(A,D,B).

&reject("the arrow at {O:cell} points along no diagonal of the board") :- little_killers(O,D), not along((O,D),_).

total((O,D),N) :- little_killers(O,D,N).
term(K,0,C,1)  :- along(K,C).

&digit_sums(total, term, digit).

%@ rule sandwich-sums
%! In the line of a plain number beside the board, the smallest and the greatest digit stand once each, in different
%! cells. The number is the sum of the digits between them.
%@ input digit: digits = digits
%@ clue top-sandwiches, bottom-sandwiches, left-sandwiches, right-sandwiches: outside as sandwiches
%@ draw sandwiches: plain

holds(O,V)   :- sandwiches(O), view(O,_,C), digit(C,V).
least(O,V)   :- holds(O,V), #count { W : holds(O,W), W < V } = 0.
most(O,V)    :- holds(O,V), #count { W : holds(O,W), W > V } = 0.
crust(O,I)   :- view(O,I,C), digit(C,V), least(O,V).
crust(O,I)   :- view(O,I,C), digit(C,V), most(O,V).
after(O,I+1) :- crust(O,I).
after(O,I+1) :- after(O,I), depth(O,N), I < N.
until(O,I-1) :- crust(O,I).
until(O,I-1) :- until(O,I), I > 1.

term(O,0,C,1) :- after(O,I), until(O,I), view(O,I,C).

:- sandwiches(O), #count { I : crust(O,I) } != 2.
:- least(O,V), most(O,V).

&digit_sums(sandwiches, term, digit).

%@ rule x-sums
%! The first cell in the line of a circled number beside the board holds a digit X. The number is the sum of the digits
%! in the first X cells.
%@ input digit: digits = digits
%@ clue top-x-sums, bottom-x-sums, left-x-sums, right-x-sums: outside as x_sums
%@ draw x-sums: circled

% Blocks are passed over.
rank(O,K,C)   :- view(O,I,C), K = #count { J : view(O,J,_), J <= I }.
taken(O,X)    :- x_sums(O), rank(O,1,C), digit(C,X), X >= 0, X <= #count { K : rank(O,K,_) }.
within(O,X)   :- taken(O,X).
within(O,K-1) :- within(O,K), K > 1.
term(O,0,C,1) :- within(O,K), rank(O,K,C).

:- x_sums(O), not taken(O,_).

&digit_sums(x_sums, term, digit).

%! Written addition, subtraction and multiplication. A number (E,Name) has one digit for each place(E,P), with the
%! units at 0, and whatever is carried past the last place is dropped.
%@ helper
%@ input place: relation 2
%@ input known: relation 3
%@ input sum: relation 4
%@ input product: relation 4

% known(X,P,D) is a digit that the caller supplies, sum(Z,X,Sign,Y) says Z = X + Sign * Y, and product(Z,X,Y,N) says
% Z = X * Y for a Y of N digits.
digit(X,P,D) :- known(X,P,D).

% A product adds one row for each digit J of Y: X times that digit, moved J places up.
total(Z,N-1,Z)                  :- product(Z,_,_,N).
total((E,Name),J,(E,so_far(Name,J))) :- product((E,Name),_,_,N), J = 0..N-2.
row(Z,X,Y,0)                    :- product(Whole,X,Y,_), total(Whole,0,Z).
row((E,row(Name,J)),X,Y,J)      :- product((E,Name),X,Y,N), J = 1..N-1.
add(Z,X,1,(E,row(Name,J)))      :- total((E,Name),J,Z), total((E,Name),J-1,X).
add(Z,X,Sign,Y)                 :- sum(Z,X,Sign,Y).

% What a column comes to before the carry.
column(Z,P,A+Sign*B)     :- add(Z,X,Sign,Y), digit(X,P,A), digit(Y,P,B).
column((E,Name),P+J,A*B) :- row((E,Name),X,Y,J), digit(X,P,A), place(E,P+J), digit(Y,J,B).
column(Z,0..J-1,0)       :- row(Z,_,_,J).

carry(Z,0,0)               :- add(Z,_,_,_).
carry(Z,0,0)               :- row(Z,_,_,_).
carried(Z,P,T+K+10)        :- column(Z,P,T), carry(Z,P,K).
digit(Z,P,T\10)            :- carried(Z,P,T).
carry(Z,P+1,T/10-1)        :- carried(Z,P,T).

#show digit/3.

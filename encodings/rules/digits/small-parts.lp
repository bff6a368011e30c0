%! Connected cells of the value 1, 2 or 3 are as many as it says, and those of the value `hidden` are four or more.
%@ helper
%@ needs square
%@ input value: relation 2

% A cell is inner if two of its neighbours have its value, and a fork if three have.
inner(C,V) :- value(C,V), V = (3;hidden), 2 { value(C+(1;-1;1000;-1000),V) }.
fork(C,V)  :- value(C,V), V = (3;hidden), 3 { value(C+(1;-1;1000;-1000),V) }.

:- value(C,1), value(C+(1;1000),1).
:- value(C,V), V != 1, not value(C+1,V), not value(C-1,V), not value(C+1000,V), not value(C-1000,V).
:- value(C,2), 2 { value(C+(1;-1;1000;-1000),2) }.
:- value(A,V), V = (3;hidden), B = A+(1;1000), value(B,V), not inner(A,V), not inner(B,V).

% A group has four cells or more exactly if it has a fork, or two inner cells side by side.
:- fork(C,3).
:- inner(C,3), inner(C+(1;1000),3).
:- inner(C,hidden), not fork(C,hidden), { inner(C+(1;-1;1000;-1000),hidden) } 0.

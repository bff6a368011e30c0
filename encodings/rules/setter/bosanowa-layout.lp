%! Blocks, and numbers between them that are the sums of their differences. Few patterns of blocks allow that.
%@ helper
%@ clue blocks: blocks
%@ clue numbers: numbers told 1..

#program setter.
&scattered_blocks.
:- cells(N), #count { C : blocks(C) } > 9*N/20.

{ numbers(C,V) } :- value(C,V).
:- numbers(C,V), not value(C,V).
#heuristic numbers(C,V) : value(C,V). [1,true]

small :- cells(N), N < 50.
1 { value(C,1..12) : small; value(C,(1;2;4;8)) } 1 :- cell(C), not blocks(C).
paired(A,B) :- edge(A,B), not blocks(A), not blocks(B).
:- adj(A,B), value(A,V), value(B,W), W > 2*V.

% Equal neighbours make whole areas of one number and its double.
&difference_sums(value, paired) :- small.
:- small, cells(N), #count { A,B : paired(A,B), value(A,V), value(B,V) } > N/4.
:- small, cells(N), N > 8, #count { V : value(_,V) } < 5.

% A large board takes minutes unless it keeps to those: each number has one double beside it, or two halves.
double(A,B) :- not small, adj(A,B), value(A,V), value(B,2*V).
:- not small, value(C,_), #sum { 2,B : double(C,B); 1,B : double(B,C) } != 2.
:- not small, V = (1;8), #count { C : value(C,V) } < 3.

%@ size 10x10
%@ setter blocks: keep 12%

#program setter.
:- at(C,Row,Col), (Row-1) * (Col-1) = 0, cell(C).
{ across(B,0..4) } 1 :- area(B), not cell(B), cell(B+1).
{ down(B,0..4) } 1   :- area(B), not cell(B), cell(B+1000).

%! The parts that are a domino(A,B) or a straight pill(A,B,C).
%@ helper
%@ needs square
%@ input parts: parts

% The part does not leave C across the direction of Step, which is 1 or 1000.
thin(C,Step) :- cell(C), Step = (1;1000), Side = 1001-Step, not parts(C,C+Side), not parts(C-Side,C).

head(A,B)   :- parts(A,B), thin(A,B-A), thin(B,B-A), not parts(2*A-B,A).
domino(A,B) :- head(A,B), not parts(B,2*B-A).
pill(A,B,C) :- head(A,B), C = 2*B-A, parts(B,C), thin(C,B-A), not parts(C,2*C-B).

#show domino/2.  #show pill/3.

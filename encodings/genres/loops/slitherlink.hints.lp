%@ size 10x10
%@ solver --lookahead=atom,1 --eq=0 --trans-ext=no
%@ setter numbers: 0..3
%@ setter fence: 65%

#program redundant.
% The loop passes every corner of a 3, and the one at its bottom right has its id.
start(C) :- C = #min { A : numbers(A,3) }, C < #sup.

%@ rule fence-counts
#program shortcut(square).
:- numbers(C,N), not N { fence(C-1001,C-1000); fence(C-1000,C); fence(C-1,C); fence(C-1001,C-1) } N.

%@ size 10x10
%@ solver --lookahead=atom,1 --eq=0 --trans-ext=no
%@ setter numbers: 0..3
%@ setter fence: 65%

#program shortcut.
% The loop passes every corner of a 3.
anchor(C) :- numbers(C,3).
anchor(P) :- not numbers(_,3), fence(P,_).

&one_line(track, anchor).

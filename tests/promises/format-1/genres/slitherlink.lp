%@ genre Slitherlink
%@ source classic
%@ size 10x10
%@ clue numbers: numbers
%@ answer fence: fence
%@ solver --lookahead=atom,1 --eq=0 --trans-ext=no
%@ setter numbers: 0..3
%@ setter fence: 65%

&fences.
&fence_counts.

#program plain.
used(P) :- fence(P,_).

&one_line(track, used).

#program shortcut.
% The loop passes every corner of a 3.
anchor(C) :- numbers(C,3).
anchor(P) :- not numbers(_,3), fence(P,_).

&one_line(track, anchor).

%@ solver --lookahead=atom,1
%@ setter digits: given
%@ size 10x10

#program shortcut.
measured(C) :- cell(C), not given_digits(C,_).
&grown_parts(measured).

#program lazy.
&lazy_parts.

#program draft.
% Generated puzzles keep to small parts.
1 { digits(C,1..8) } 1 :- cell(C).
&part_sizes.

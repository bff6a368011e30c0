%@ size 10x10
%@ setter numbers: 1..4 keep
%@ setter black: 50%

#program draft.
% Blocks of up to four cells, which their patterns tell apart.
&small_groups(black).
starts(A,Shape) :- placed(Shape,_,A).
head(A)         :- starts(A,_).
move(A,B)       :- touch(A,B), black(B).
&spread(head, move, reaches(chained), reached(linked)).

:- head(A), not chained(A,B) : head(B), B != A.
:- chained(A,B), A < B, starts(A,Shape), starts(B,Shape).

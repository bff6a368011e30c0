%@ size 10x10
%@ setter forks: keep
%@ setter black: 25%

#program setter.
:- dots(C,C).
:- cells(N), #count { C : forks(C) } < N/16.
:- cell(C), black(C), black(B) : touch(C,B).

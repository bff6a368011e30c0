%@ size 6x6
%@ setter borders: keep

#program setter.
:- leaks(_).
:- within(F,A), step(A,D,B), within(F,B), dashed(A,D).

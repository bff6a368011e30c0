%@ size 8x8
%@ setter borders: keep
%@ setter diagonals: 25% keep

#program setter.
:- within(F,X), touches(X,A,D), thick(A,D), step(A,D,B), opposite(D,E), touches(Y,B,E), within(F,Y).
:- within(F,F), #count { X : within(F,X) } < 2.

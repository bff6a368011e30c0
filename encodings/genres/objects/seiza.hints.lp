%@ size 8x8
%@ setter regions: 3..7
%@ setter stars: 25%
%@ setter counts: 1..4

%@ rule star-degrees
#program setter.
:- counts(C), regions(C,R), regions(B,R), B < C.

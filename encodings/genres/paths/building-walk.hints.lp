%@ size 8x8
%@ setter numbers: 1..4
%@ setter lifts: 18% keep

#program setter.
:- start(C), numbers(C).
:- start(C), lifts(C).
:- goal(C), numbers(C).
:- goal(C), lifts(C).

%@ size 10x10

#program setter.
:- numbers(C), at(C,Y,X), (Y+2*X)\4 = 0.

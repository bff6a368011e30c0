%@ size 6x6
%@ setter digits: given

#program setter.
:- digits(C,V), cols(N), V > 3+2*N/5.

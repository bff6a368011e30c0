%@ rule sum-arrows
%@ setter arrows: 5% cells=3..4 diagonal
%@ setter pills: none

#program lemma(facts).
% While a short pill has single digits, it is a sum too, whose bounds the search can see.
short(P,N)  :- pills(P,N,_), not pills(P,N+1,_), N <= 3.
wide(P)     :- pills(P,_,C), digit(C,V), V > 9.
even((L,P),0)                :- leaves(L,P), short(P,_), not wide(P).
share((L,P),I,C,1)           :- leaves(L,P), arrows(L,I,C), I > 1.
share((L,P),-I,C,-(10**(N-I))) :- leaves(L,P), short(P,N), pills(P,I,C).

&digit_sums(even, share, digit).

%@ rule double-arrows
%@ setter double-arrows: 5% cells=3..5 diagonal

%@ rule zipper-lines
%@ setter zippers: 5% cells=3..5 diagonal

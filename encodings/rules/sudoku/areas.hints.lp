%@ rule killer-cages
%@ setter cages: cells=2..4

#program lemma(facts).
term(S,0,C,1) :- caged(S,C).
&digit_sums(cages, term, digit).

%@ rule extra-regions
%@ setter extra-regions: cells=4..9

%@ rule clones
%@ setter clones: 5% cells=2..3

#program setter.
% Clones come in pairs, and one is the other moved.
:- twins(P,Q), twins(P,R), Q < R.
:- twins(P,Q), clones(P,I,A), clones(P,I+1,B), clones(Q,I,C), not clones(Q,I+1,C+B-A).

%@ rule quadruples
#program setter.
% A circle lists all four digits.
{ circled(K) } :- corner(K), digit(C) : around(K,C); 4 = #count { C : around(K,C) }.
quadruples(K)     :- circled(K).
quadruples(K,4)   :- circled(K).
quadruples(K,I,V) :- circled(K), I = 1..4, around(K,C), digit(C,V),
                     #count { B : around(K,B), digit(B,W), W < V } < I, #count { B : around(K,B), digit(B,W), W <= V } >= I.
:- circled(K), quadruples(K,N), N != 4.
:- circled(K), I = 1..4, #count { V : quadruples(K,I,V) } > 1.

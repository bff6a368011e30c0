%@ size 6x6
%@ setter symbols: keep
%@ setter blocks: keep 25%

#program layout.
&narrowfence_blocks.

#program draft.
&smallest_fences(cell).
parts(C)   :- cell(C).
parts(A,B) :- joined(A,B).
:- marked(C), not symbols(C).
:- symbols(C), not marked(C).
:- symbols(C,K), not covered(C,K).

#program setter.
symbols(C,K) :- marked(C), under(C,K).

#program shortcut(facts).
&symbol_slack.
&unlike_ragged_parts :- not slack(0).
&tight_fences :- slack(0).
under(C,K) :- fenced(C,K).

%@ rule unlike-ragged-parts
#program lemma(facts).
% The other parts bound the size of each one.
&symbol_slack.
most(S,Size+N)  :- symbols(S,K), least(K,I,Size), not least(K,I+1,_), slack(N).
:- most(S,N), #count { C : owns(S,C) } > N.
:- most(S,N), owns(S,C), |C/1000-S/1000| + |C\1000-S\1000| >= N.

% Small parts are told far sooner by their patterns.
&small_shapes.
short((N,S),Y,X) :- shape((N,S),Y,X), N < 5.
&laid_pieces(short).
:- short(S,0,_), symbols(_,K), #count { C : symbols(C,K), shaped(C,S) } > 1.
:- short(S,0,_), not short(S,1,_), shaped(C,S).
:- cell(C), #count { K : covered(C,K) } != 1.

%@ rule in-pairs
#program shortcut(square).
:- member(C), not member(C-1000), not member(C-1), not member(C+1), not member(C+1000).
:- member(C), member(C+(-1;1)), member(C+(-1000;1000)).
:- member(C), member(C-1), member(C+1).
:- member(C), member(C-1000), member(C+1000).

%@ rule forbidden-pattern
#program shortcut.
is(C,black) :- pattern(_,_,black), member(C).
is(C,white) :- pattern(_,_,white), cell(C), not member(C).

% One to four told cells, the last repeated if need be, make a clause that grounds several times as fast.
% Without blocks, two corners tell where the box fits.
short(N) :- N = #count { Y,X : pattern(Y,X,_) }, (N+3)/4 = 1.
four(A,P,B,Q,C,R,D,S,Span) :- short(N), span(O,Span), wanted(O,A,P), wanted(O,B,Q), wanted(O,C,R), wanted(O,D,S),
                              A+(N+2)/4 <= B, B+(N+1)/4 <= C, C+N/4 <= D.
window(K+A,P,K+B,Q,K+C,R,K+D,S) :- four(A,P,B,Q,C,R,D,S,Span), cell(K), cell(K+Span).

:- window(A,P,B,Q,C,R,D,S), is(A,P), is(B,Q), is(C,R), is(D,S).
:- not short(_), span(O,Span), cell(K), cell(K+Span), is(K+D,Colour) : wanted(O,D,Colour).

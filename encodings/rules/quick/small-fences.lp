% Narrowfence, where the symbols leave their parts little room.

%@ rule symbol-slack
%! The parts of one symbol in Narrowfence have at least 3, 4, 4, 4, 5, ... cells: least(K,I,Size). The board has
%! slack(N) cells more than all of those.
%@ helper
%@ clue symbols: symbols circle plus cross diamond

least(K,I,Size) :- symbols(_,K), N = #count { C : symbols(C,K) }, I = 1..N, Size = #max { 3; 4 : I > 1; 5 : I > 4 }.
slack(N-Needed) :- cells(N), Needed = #sum { Size,K,I : least(K,I,Size) }.

#show least/3.  #show slack/1.

%@ rule tight-fences
%! Without slack, the parts of each symbol have the smallest shapes that are no rectangle, each once. It exports
%! fenced(C,K): the part of C has the symbol K.
%@ helper
%@ needs square
%@ clue symbols: symbols circle plus cross diamond
%@ answer parts: parts

&symbol_slack.
&small_shapes.
fit((N,S),Y,X) :- slack(0), shape((N,S),Y,X), shape((N,S),1,_), S != "O".
&placements(fit, cell).
option(P,K,(N,S)) :- placement(P,(N,S)), covers(P,C), symbols(C,K), least(K,_,N),
                     #count { B : covers(P,B), symbols(B) } = 1.
&form_edges(form).

{ put(P) }     :- option(P,_,_).
fenced(C,K)    :- put(P), option(P,K,_), covers(P,C).
has(K,S)       :- put(P), option(P,K,S).
parts(C)       :- cell(C).
parts(A+D,A+E) :- put((F,A)), inner(F,D,E).

:- cell(C), #count { P : covers(P,C), put(P) } != 1.
:- has(K,S), #count { P : option(P,K,S), put(P) } > 1.
:- least(K,_,N), N < 5, #sum { 1,S : has(K,(N,S)); -1,I : least(K,I,N) } != 0.

#show fenced/2.

%@ genre Domino Pills
%@ text Divide the [white cells{blocks}][board{!blocks}] into dominoes of two cells and straight pills of three. The
%@ text dominoes are those from 0-0 to {max}-{max}, each once. A pill's value is the sum of its numbers, and there is
%@ text one pill for each of the values {pills}.
%@ source LM 2017, round 3
%@ caption max: Dominoes: 0-0 to {max}-{max}

&blocks.

#program plain.
&bars.
&domino_set.
&pill_values.

%@ rule bars
%! Divide the board into dominoes and pills: straight parts of two and of three cells.
%@ answer parts: parts

&cuts.
&bar_parts.
covered((A;B))   :- domino(A,B).
covered((A;B;C)) :- pill(A,B,C).

:- cell(C), not covered(C).

%@ rule domino-set
%! The dominoes are those from 0-0 to {max}-{max}, each once.
%@ input parts: parts
%@ clue numbers: numbers
%@ param max: number = 3

&bar_parts(parts).
&domino_faces(domino).

% The set needs (max+1)(max+2) cells. Dividing keeps a huge max from wrapping.
room          :- max(Max), cells(N), Max+1 <= N/(Max+2).
wanted((M,N)) :- room, max(Max), M = 0..Max, N = M..Max.
:- not room.

% A domino with a "?" may be any that agrees with it.
told(C)         :- numbers(C,_).
vague(A,B)      :- domino(A,B), not told(A).
vague(A,B)      :- domino(A,B), not told(B).
agrees(C,N)     :- numbers(C,N).
agrees(C,N)     :- numbers(C), not told(C), wanted((N,N)).
{ is((M,N),(A,B)) : wanted((M,N)), agrees(A,M), agrees(B,N);
  is((M,N),(A,B)) : wanted((M,N)), agrees(A,N), agrees(B,M) } 1 :- vague(A,B).
is(F,D)         :- shows(F,D), wanted(F).

:- domino(A,B), not is(_,(A,B)).
:- wanted(F), #count { D : is(F,D) } != 1.

%@ rule pill-values
%! There is one pill for each of the values {pills}. A pill's value is the sum of its three numbers.
%@ needs square
%@ input parts: parts
%@ clue numbers: numbers
%@ param pills: list = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

&bar_parts(parts).
&numbered_cells.
listed(V,I) :- pills(I,V).

holds((A,B,C),(A;B;C)) :- edge(A,B), C = 2*B-A, cell(C).
vague(P)               :- holds(P,C), not numbers(C,_).

% A "?" adds as much as is needed.
worth(V,P)     :- pill(A,B,C), P = (A,B,C), not vague(P), pills(_,V), #sum { N,X : holds(P,X), numbers(X,N) } = V.
{ worth(V,P) } :- pill(A,B,C), P = (A,B,C), vague(P), pills(_,V), #sum { N,X : holds(P,X), numbers(X,N) } <= V.

:- pill(A,B,C), #count { V : worth(V,(A,B,C)) } != 1.
&inventory(listed, worth).

%@ rule bar-parts
%! The parts that are a domino(A,B) or a straight pill(A,B,C).
%@ helper
%@ needs square
%@ input parts: parts

% The part does not leave C across the direction of Step, which is 1 or 1000.
thin(C,Step) :- cell(C), Step = (1;1000), Side = 1001-Step, not parts(C,C+Side), not parts(C-Side,C).

head(A,B)   :- parts(A,B), thin(A,B-A), thin(B,B-A), not parts(2*A-B,A).
domino(A,B) :- head(A,B), not parts(B,2*B-A).
pill(A,B,C) :- head(A,B), C = 2*B-A, parts(B,C), thin(C,B-A), not parts(C,2*C-B).

#show domino/2.  #show pill/3.

%@ genre Anglers
%@ text Join each number to a fish of its own by a line through the centres of neighbouring[ white{blocks}] cells. Lines
%@ text do not branch or cross, and together they use every such cell and catch every fish. A number tells how many
%@ text cells its line enters, that of the fish included.
%@ source puzz.link
%! Each number is joined to a fish of its own, by a line of that many steps. Lines do not branch or cross.
%@ needs square
%@ clue sides: outside numbers 1..
%@ clue numbers: numbers 1..
%@ clue fish: marks
%@ answer lines: lines rim
%@ draw fish: fish
%@ draw numbers: white-circle
%@ glyph fish: polygon -.38,0 -.22,-.17 0,-.18 .2,-.04 .38,-.18 .38,.18 .2,.04 0,.18 -.22,.17 fill white width .05
%@ glyph fish: circle .035 at -.2,-.03 fill ink; chars "><>"

&reject("the cell {C:cell} has both a fish and a number") :- fish(C), numbers(C).

angler(A)   :- sides(A).
angler(A)   :- numbers(A).
length(A,N) :- sides(A,N).
length(A,N) :- numbers(A,N).
catch(C)    :- fish(C).

&blocks.
{ lines(A,B) } :- edge(A,B).
{ lines(A,B) } :- gate(C,D,O), leaving(C,D,A,B), sides(O).
&one_way_lines(angler, catch, lines).
&all_visited.

% due(C,K): the line has K steps left to make at C.
due(A,N)   :- length(A,N), cells(Cells), N <= Cells.
due(B,K-1) :- due(A,K), K > 0, flow(A,B), cell(B), not angler(B), not fish(A).

:- length(A,N), not due(A,N).
:- due(C,0), not fish(C).
:- due(C,K), K > 0, fish(C).

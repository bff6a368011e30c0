%! Every ball ends up in a hole, and every hole gets a ball.
%@ genre Herugolf
%@ text Play every ball into a hole of its own, marked H, and draw its track. A shot goes straight along a row or
%@ text column. The first is as many cells long as the ball's number, and each further one is a cell shorter than the
%@ text one before. A ball reaches its hole at the end of a shot. It may fly over water, the tinted cells, but not land
%@ text in it. A track does not cross itself, and shares no cell with another track, ball or hole.
%@ source puzz.link
%@ needs square
%@ clue numbers: numbers 1..
%@ clue holes: marks
%@ clue water: marks
%@ answer lines: lines
%@ glyph hole: text "H"; chars "H"
%@ draw numbers: circled
%@ draw holes: hole

#program plain.
&moving_pieces(numbers, holes).
&shortening_shots.
&tracks(numbers).

:- occupied(C), not holes(C).
:- holes(C), not occupied(C).

%@ rule shortening-shots
%! A track consists of straight shots, none of which ends in water. The first is as long as its number, and each further
%! one is a cell shorter.
%@ needs square
%@ clue numbers: numbers 1..
%@ clue water: marks
%@ answer lines: lines
%@ draw water: water

&tracks(numbers).

% The ball lies in C, and its next shot is K cells long.
reach(1..Rows; 1..Cols) :- rows(Rows), cols(Cols).
lies(C,K) :- numbers(C,K).
1 { lies(C,K) : reach(K) } 1 :- numbers(C), not numbers(C,_).

% The ball reaches B by the Ith step of such a shot.
flies(B,D,K,1)   :- lies(A,K), K > 0, flow(A,B), step(A,D,B), not numbers(B).
flies(B,D,K,I+1) :- flies(A,D,K,I), I < K, flow(A,B), step(A,D,B), not numbers(B).
lands(C,K-1)     :- flies(C,_,K,K).
lies(C,K)        :- lands(C,K).

:- flies(A,D,K,I), I < K, not flow(A,B) : step(A,D,B).
:- lands(C,0), flow(C,_).
:- lands(C,_), water(C).

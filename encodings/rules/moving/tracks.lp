% Pieces that move along the lines of the answer.

%@ rule moving-pieces
%! Each line is the track of one piece, and starts at its {pieces} cell. A track does not branch, and meets no other
%! track or piece.
%@ example &moving_pieces(numbers).
%@ input pieces: cells = numbers
%@ input printed: cells = null
%@ answer lines: lines
%@ glyph track-end: turns; head last
%@ glyph early-track-end: turns; head at -.45,0 last

{ lines(A,B) } :- edge(A,B).
&tracks(pieces).

:- lines(A,B), not flow(A,B), not flow(B,A).
:- flow(_,C), pieces(C).
:- flow(C,A), flow(C,B), A < B.
:- flow(A,C), flow(B,C), A < B.

#program picture.
% The arrowhead stops short of what is printed in its cell.
&draw(track_end,link(A,B))       :- solved, flow(A,B), occupied(B), not printed(B).
&draw(early_track_end,link(A,B)) :- solved, flow(A,B), occupied(B), printed(B).

%@ rule tracks
%! Where the lines take the pieces. It exports flow(A,B) for each step, and occupied(C): a piece ends up in C.
%@ helper
%@ example &moving_pieces(numbers).  &tracks(numbers).  &no_adjacent(occupied).
%@ input pieces: cells = numbers
%@ answer lines: lines

joined(A,B; B,A) :- lines(A,B).

flow(A,B) :- pieces(A), joined(A,B).
flow(B,C) :- flow(A,B), not pieces(B), joined(B,C), C != A.

occupied(C) :- pieces(C), not flow(C,_).
occupied(C) :- flow(_,C), not flow(C,_).

#show flow/2.  #show occupied/1.

%@ rule cargo
%! What the pieces take along, which is V for each load(C,V) at a start. It exports carried(C,V) for the cells of their
%! tracks, and delivered(C,V) for those where they end up.
%@ helper
%@ example &cargo(numbers, numbers).  :- delivered(C,1), not rim(C).
%@ input pieces: cells = numbers
%@ input load: relation 2

&tracks(pieces).

carried(C,V)   :- load(C,V).
carried(B,V)   :- carried(A,V), flow(A,B), not pieces(B).
delivered(C,V) :- carried(C,V), occupied(C).

#show carried/2.  #show delivered/2.

%@ rule straight-tracks
%! No line turns.
%@ needs directions
%@ input lines: lines

&exits(lines).

:- exit(C,D), clockwise(D,E), exit(C,E).

%@ rule track-lengths
%! A number tells how many steps its piece moves.
%@ clue numbers: numbers
%@ answer lines: lines

&tracks(numbers).

% From C, the piece has K steps to go.
left(C,K)   :- numbers(C,K).
left(B,K-1) :- left(A,K), cells(N), 0 < K, K < N, flow(A,B), not numbers(B).

:- left(C,0), flow(C,_).
:- left(C,K), K > 0, not flow(C,_).
:- numbers(_,K), cells(N), K >= N.

%@ rule sliding-pieces
%! Pieces with numbers move in straight lines. It exports occupied(C): a piece ends up in C.
%@ helper
%@ example &sliding_pieces.  &connected(occupied).
%@ clue numbers: numbers
%@ glyph piece: white-circle; silent if ?
%@ draw numbers: piece

&moving_pieces(numbers).
&straight_tracks.
&track_lengths.
&tracks(numbers).

#show occupied/1.

#program picture.
&draw(part_tint,C) :- solved, occupied(C).

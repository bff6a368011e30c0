%@ genre Tetromino Dots
%@ text Divide the [white cells{blocks}][board{!blocks}] into tetrominoes, parts of four cells. Each holds one dot in
%@ text all: a dot inside a cell counts in full, one on an edge gives each of its cells a half, and one on a corner a
%@ text quarter. Tetrominoes of the same shape, turned or mirrored, share no edge.
%@ source LM 2017, tie-break
%@ reading A dot on an edge gives each cell a half and one on a corner a quarter; a tetromino's shares add up to 1.

&blocks.
&tetrominoes.
&dot_shares.
&unlike_tetrominoes.

%@ rule dot-shares
%! Each tetromino holds exactly one dot in all. A dot on an edge gives each of its cells a half, and one on a corner
%! a quarter.
%@ needs square
%@ input parts: parts
%@ clue dots: points
%@ draw dots: dot

&laid_tetrominoes(parts).

% share(C,Dot,Quarters)
share(A,(A,A),4)                        :- dots(A,A).
share((A;B),(A,B),2)                    :- dots(A,B), B-A = (1;1000).
share((A;A+1;A+1000;A+1001),(A,A+1001),1) :- dots(A,A+1001).

&reject("the dot at {A:cell} lies on blocks alone") :- dots(A,B), not cell(C) : share(C,(A,B),_).

:- laid(P,_), #sum { Quarters,C,Dot : covers(P,C), share(C,Dot,Quarters) } != 4.

%@ rule unlike-tetrominoes
%! Parts that are the same tetromino, however turned or mirrored, do not share an edge.
%@ input parts: parts

&laid_tetrominoes(parts).

:- edge(A,B), shaped(A,S), shaped(B,S), not parts(A,B).

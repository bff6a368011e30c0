%@ genre Building Blocks
%@ text Lay each piece on a region of its shape, one piece to a region, and copy its letters there. Pieces may be
%@ text turned, but not mirrored. No letter occurs twice in a row or column.
%@ source LM 2017, finals
%@ reading The booklet has no rules for it: pieces are turned but not mirrored, and no letter repeats in a line.
%@ answer letters: letters

&distinct_lines(letters).

#program plain.
&block_pieces.

%@ rule block-pieces
%! Each region takes one of the pieces that has its shape, turned but not mirrored, and shows that piece's letters. Each
%! piece is used once. A cell in no region stays empty.
%@ needs square
%@ clue regions: regions
%@ clue pieces: pieces
%@ answer letters: letters

&images(pieces).

% A piece is named after the first one in the list that it can be turned into.
alike(P,Q)  :- pieces(P), pieces(Q), P <= Q, T = 0..3, image(Q,T,0,L), image(P,0,0,L),
               image(Q,T,D,M) : image(P,0,D,M); image(P,0,D,M) : image(Q,T,D,M).
later(Q)    :- alike(P,Q), P < Q.
listed(P,Q) :- alike(P,Q), not later(P).

% A region's name is its first cell, where an image starts too.
region(R)   :- cell(R), regions(R,R).
fits(R,P,T) :- region(R), listed(P,P), T = 0..3,
               regions(R+D,R) : image(P,T,D,_); image(P,T,C-R,_) : regions(C,R).

1 { takes(R,P,T) : fits(R,P,T) } 1 :- region(R).
letters(R+D,L) :- takes(R,P,T), image(P,T,D,L).
used(P,R)      :- takes(R,P,_).

&inventory(listed, used).

% Rules about a Sudoku's regions, which are its usual boxes where none are drawn.

%@ rule zones
%! The regions, or the usual boxes where none are drawn. It exports zone(Z), zone(Z,C), and place(Z,I,C): C is the Ith
%! cell of Z in reading order.
%@ helper
%@ example &zones.  &distinct_digits(zone, digits).
%@ clue regions: regions

&usual_boxes.

boxed :- not regions(_,_).

&reject("without regions, the board must have as many rows as columns") :- boxed, rows(R), cols(K), R != K.

zone(R,C)    :- regions(C,R).
zone(Z,C)    :- boxed, boxed_in(Z,C).
zone(Z)      :- zone(Z,_).
place(Z,I,C) :- zone(Z,C), I = #count { B : zone(Z,B), B <= C }.

#show zone/1.  #show zone/2.  #show place/3.

#program picture.
&draw(region,set(Z,C)) :- boxed, zone(Z,C).

%@ rule usual-boxes
%! The boxes that a Sudoku of this width has. It exports boxed_in(Box,C).
%@ helper
%@ example &usual_boxes.  &distinct_digits(boxed_in, digits).

% A box is as near to a square as it can be, and no higher than wide. For a prime length that leaves the rows.
height(H)                            :- cols(N), H = #max { K : K = 1..N, K*K <= N, N\K = 0 }.
boxed_in(box((Y-1)/H,(X-1)/(N/H)),C) :- height(H), cols(N), at(C,Y,X), cell(C).

#show boxed_in/2.

%@ rule disjoint-groups
%! Cells that have the same place in their regions, in reading order, hold different digits.
%@ input digit: digits = digits
%@ needs square

&zones.
group(I,C) :- place(_,I,C).
&distinct_digits(group, digit).

%@ rule region-sum-lines
%! Every cell of a blue line holds a digit. The regions cut the line into stretches, which all have the same sum.
%@ reading A line that comes back to a region starts a new stretch. A cell in no region is in no stretch.
%@ input digit: digits = digits
%@ clue region-sums: path marks
%@ needs square
%@ draw region-sums: blue-line

&zones.
&line_cells(region_sums, digit).

% A stretch is named by the place on the line where it starts.
stays(L,I)     :- region_sums(L,I-1,A), region_sums(L,I,B), zone(Z,A), zone(Z,B).
start(L,I)     :- region_sums(L,I,C), zone(_,C), not stays(L,I).
stretch(L,S,S) :- start(L,S).
stretch(L,S,I) :- stretch(L,S,I-1), stays(L,I).

balance((L,S,T),0)   :- start(L,S), start(L,T), S < T.
term((L,S,T),I,C,1)  :- balance((L,S,T),0), stretch(L,S,I), region_sums(L,I,C).
term((L,S,T),I,C,-1) :- balance((L,S,T),0), stretch(L,T,I), region_sums(L,I,C).

&digit_sums(balance, term, digit).

%@ rule box-indexers
%! If a blue cell is the Ith of its region, in reading order, it holds a digit V, and the Vth cell there holds I.
%@ input digit: digits = digits
%@ clue box-indexers: marks
%@ needs square
%@ glyph box-indexer: tint blue; text "box" at 0,.38 size .17; chars "⊞"
%@ draw box-indexers: box-indexer

&zones.
&reject("the indexing cell at {C:cell} lies in no region") :- box_indexers(C), not zone(_,C).
&indexing(box_indexers, place, digit).

%! Divide the board into parts that hold one clue each. The clue lists the lengths of the part's straight runs of cells.
%@ genre Lohkous
%@ text Divide the board into connected parts that hold one clue each. Along the rows and along the columns, a part
%@ text falls into straight runs of cells, from border to border. Its clue lists all the lengths that these runs have,
%@ text each once. [A question mark stands for one further length.{lengths=?}]
%@ source puzz.link
%@ needs square
%@ clue lengths: clusters
%@ answer parts: parts

&partition_around(lengths).
&part_runs.

has(S,N) :- owns(S,C), width(C,N), not parts(C-1,C).
has(S,N) :- owns(S,C), height(C,N), not parts(C-1000,C).

told(S,N)   :- lengths(S,_,N), N != any.
hidden(S,I) :- lengths(S,I,any).
hidden(S,1) :- lengths(S), not lengths(S,_).

:- told(S,N), not has(S,N).
:- lengths(S), #sum { 1,N : has(S,N), not told(S,N); -1,I,hidden : hidden(S,I) } != 0.

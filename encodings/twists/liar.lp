%! Each {per} has exactly {liars} {printed} clue(s) with a wrong number. A wrong clue is a clue in every other
%! way. [The true number of a wrong clue is at most {most}.]
%@ twist numbers single
%@ input printed: relation 3
%@ input site: relation 3
%@ input possible: relation 1
%@ input in-cell: relation 2
%@ input in-line: relation 2
%@ input shared: relation 1
%@ clue regions: regions
%@ param liars: number = 1
%@ param per: name board row column region = "board"
%@ param most: number = null
%@ draw liars, per, most: none
%@ setter regions: none

% The groups that each have their liars.
group(board)  :- per(board).
group(row(R)) :- per(row), rows(N), R = 1..N.
group(col(K)) :- per(column), cols(N), K = 1..N.
group(R)      :- per(region), regions(_,R).

within(K,board) :- per(board), printed(K,_,_).
within(K,L)     :- group(L), in_line(K,L).
within(K,R)     :- per(region), in_cell(K,C), regions(C,R).

&reject("liars are counted in each region, but there are no regions") :- per(region), not regions(_).
&reject("no rule reads the regions, unless the twist's `per` is region")
    :- regions(_), not per(region), not shared(regions).
&reject("liars are counted in each {Per}, but a clue lies in none") :- per(Per), printed(K,_,_), not within(K,_).

{ lies(K) } :- printed(K,_,_).
:- group(G), liars(N), #count { K : within(K,G), lies(K) } != N.

meant(K,1,N) :- printed(K,1,N), not lies(K).
1 { meant(K,1,N) : possible(N), not printed(K,1,N) } 1 :- lies(K).

&true_numbers(meant, printed, site).
#show meant/3.

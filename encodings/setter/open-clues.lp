%! The clues that the generator may choose, for layers that no `setter` section defines.
% This file is added to the linked program as it stands. L is a layer, and K the key of a slot. The layer gets the
% atoms _used(L,K,()) for an entry, _clue(L,K,Tail) for its value, and _holds(L,K,Tail) for its cells.

#defined _slot/2.    #defined _option/2.  #defined _gives/3.   #defined _sequence/3.  #defined _value/2.
#defined _member/4.  #defined _covered/2. #defined _after/3.   #defined _label/3.
#defined _claim/3.   #defined _sizes/3.   #defined _beside/3.  #defined _boxy/1.      #defined _all_seeds/1.

% Most values: a slot takes one of the tokens T, or none.
{ _pick(L,K,T) : _option(L,T) } 1 :- _slot(L,K).
_used(L,K,())   :- _pick(L,K,_).
_clue(L,K,Tail) :- _pick(L,K,T), _gives(L,T,Tail).

% Sequences: a number of groups, and a value for each.
{ _clue(L,K,(0..Most,)) } 1 :- _sequence(L,K,Most).
_item(L,K,1..Groups) :- _sequence(L,K,_), _clue(L,K,(Groups,)).
_used(L,K,())        :- _sequence(L,K,_), _clue(L,K,(_,)).
1 { _clue(L,K,(I,N)) : _value(L,N) } 1 :- _item(L,K,I).

% Labels: a label is named after the first slot that bears it.
{ _clue(L,K,(Name,)) : _label(L,First,Name), First <= K } 1 :- _label(L,K,_).
_used(L,K,()) :- _label(L,K,_), _clue(L,K,(_,)).
:- _label(L,K,_), _clue(L,K,(Name,)), _label(L,First,Name), not _clue(L,First,(Name,)).

% Sets and paths keep clear of each other, and may have to cover the board.
_holds(L,K,Tail) :- _used(L,K,()), _member(L,K,Tail,_).
_within(L,C)     :- _member(L,_,_,C).
:- _within(L,C), #count { K : _member(L,K,_,C), _used(L,K,()) } > 1.
:- _covered(L,C), not _used(L,K,()) : _member(L,K,_,C).

% A list has no gap.
:- _after(L,Before,K), _used(L,K,()), not _used(L,Before,()).

% Regions: each cell joins a seed R that may claim it, and every region is connected and of a fair size.
_free(L,C) :- _claim(L,C,_).
1 { _region(L,C,R) : _claim(L,C,R) } 1 :- _free(L,C).
_clue(L,(C,),(R,)) :- _region(L,C,R).
_grown(L,R,R)      :- _region(L,R,R).
_grown(L,B,R)      :- _grown(L,A,R), _beside(L,A,B), _region(L,B,R).
:- _region(L,C,R), not _grown(L,C,R).
:- _grown(L,R,R), _sizes(L,Low,High), not Low #count { C : _region(L,C,R) } High.
:- _all_seeds(L), _claim(L,R,R), not _region(L,R,R).
% A region is a rectangle if it has no inner corner.
:- _boxy(L), _region(L,C,R), X = (1;-1), Y = (1000;-1000), _region(L,C+X,R), _region(L,C+Y,R), not _region(L,C+X+Y,R).

%! The clues that the generator may choose, for layers that no `setter` section defines.
% This file is added to the linked program as it stands. L is a layer, and _clue(L,Arguments) is one of its atoms.
#defined _gives/4.  #defined _sequence/3.  #defined _value/2.
#defined _claim/3.  #defined _sizes/3.     #defined _beside/2.  #defined _boxy/1.  #defined _all_seeds/1.
#defined _label/2.

% Most kinds: a slot S takes one of its tokens T, or none.
_option(L,S,T) :- _gives(L,S,T,_).
_slot(L,S)     :- _option(L,S,_).
{ _pick(L,S,T) : _option(L,S,T) } 1 :- _slot(L,S).
_clue(L,Arguments) :- _pick(L,S,T), _gives(L,S,T,Arguments).

% Sequences: a number of groups, and a value for each.
{ _clue(L,(O,0..Most)) } 1 :- _sequence(L,O,Most).
_item(L,O,1..Groups) :- _sequence(L,O,_), _clue(L,(O,Groups)).
1 { _clue(L,(O,I,N)) : _value(L,N) } 1 :- _item(L,O,I).

% Labels: a label is the first cell that bears it.
{ _clue(L,(C,F)) : _label(L,F), F <= C } 1 :- _label(L,C).
:- _label(L,C), _clue(L,(C,F)), not _clue(L,(F,F)).

% Regions: each cell joins a seed R that may claim it, and every region is connected and of a fair size.
_free(L,C) :- _claim(L,C,_).
1 { _clue(L,(C,R)) : _claim(L,C,R) } 1 :- _free(L,C).
_grown(L,R,R) :- _claim(L,R,R), _clue(L,(R,R)).
_grown(L,B,R) :- _grown(L,A,R), _beside(A,B), _clue(L,(B,R)).
:- _claim(L,C,R), _clue(L,(C,R)), not _grown(L,C,R).
:- _grown(L,R,R), _sizes(L,Low,High), not Low #count { C : _clue(L,(C,R)) } High.
:- _all_seeds(L), _claim(L,R,R), not _clue(L,(R,R)).

% A region is a rectangle if it has no inner corner.
:- _boxy(L), _clue(L,(C,R)), X = (1;-1), Y = (1000;-1000), _clue(L,(C+X,R)), _clue(L,(C+Y,R)), not _clue(L,(C+X+Y,R)).

%! Clue layers that are free choices hold proper entries.
% This file is added to the linked program as it stands. L is a layer, and K the key of a slot. The layer may have
% the atoms _may_used(L,K,()) for an entry and _may_clue(L,K,Tail) for its value; those that it has are _used and _clue.
% Nothing here is a choice, so a comparison meets no hidden guess.

#defined _slot/2.   #defined _option/2.   #defined _gives/3.      #defined _sequence/3.   #defined _value/2.
#defined _label/3.  #defined _untold/1.   #defined _ascending/1.  #defined _bare/1.       #defined _block/2.
#defined _used/3.   #defined _clue/3.     #defined _on_blocks/1.  #defined _off_blocks/1.

_free(L,K)        :- _slot(L,K).
_free(L,K)        :- _sequence(L,K,_).
_free(L,K)        :- _label(L,K,_).
_may_used(L,K,()) :- _free(L,K).
_entry(L,K)       :- _free(L,K), _used(L,K,()).
_entry(L,K)       :- _free(L,K), _clue(L,K,_), _bare(L).
:- _free(L,K), _clue(L,K,_), not _entry(L,K).

_blocked(K) :- _block(_,K).
_blocked(K) :- _used("blocks",K,()).
:- _entry(L,K), _off_blocks(L), _blocked(K).
:- _entry(L,K), _on_blocks(L), not _blocked(K).

% Most values: an entry has just the tails of one token T.
_may_clue(L,K,Tail) :- _slot(L,K), _gives(L,_,Tail).
_size(L,T,N)        :- _option(L,T), N = #count { Tail : _gives(L,T,Tail) }.
_at_most(L,K,N)     :- _slot(L,K), _size(L,_,N), #count { Tail : _clue(L,K,Tail) } <= N.
_spelt(L,K)         :- _size(L,T,N), _at_most(L,K,N), _clue(L,K,Tail) : _gives(L,T,Tail).
:- _slot(L,K), _entry(L,K), not _spelt(L,K).

% Sequences: a number of groups, and one value for each.
_may_clue(L,K,(0..Most,))  :- _sequence(L,K,Most).
_may_clue(L,K,(1..Most,N)) :- _sequence(L,K,Most), _value(L,N).
_item(L,K,1..Groups)       :- _sequence(L,K,_), _clue(L,K,(Groups,)).
:- _sequence(L,K,_), #count { Groups : _clue(L,K,(Groups,)) } > 1.
:- _sequence(L,K,_), _entry(L,K), not _untold(L), not _clue(L,K,(_,)).
:- _sequence(L,K,_), _clue(L,K,(I,_)), not _item(L,K,I).
:- _item(L,K,I), #count { N : _clue(L,K,(I,N)) } != 1.
:- _ascending(L), _clue(L,K,(I,N)), _clue(L,K,(I+1,M)), M < N.
% One group of unknown size cannot be typed: a lone ? is the entry that tells nothing.
:- _untold(L), _sequence(L,K,_), _clue(L,K,(1,any)), _clue(L,K,(1,)).

% Labels: a label is named after the first slot that bears it.
_may_clue(L,K,(Name,)) :- _label(L,K,_), _label(L,First,Name), First <= K.
:- _label(L,K,_), _entry(L,K), #count { Name : _clue(L,K,(Name,)) } != 1.
:- _label(L,K,_), _clue(L,K,(Name,)), _label(L,First,Name), not _clue(L,First,(Name,)).

%! Each answer stays a layer of its kind, whichever rules are left out.
% This file is added to the linked program as it stands. L is a layer, and K the key of a slot.

#defined _stands/3.  #defined _room/2.  #defined _single/3.  #defined _parted/3.

% Entries stand on the board, as far as its slots can be listed.
:- _stands(L,K,_), _room(L,_), not _room(L,K).

% A slot has one value.
_valued(L,K) :- _single(L,K,_).
:- _valued(L,K), #count { V : _single(L,K,V) } > 1.

% Only cells of parts are joined, and no wall runs inside a part.
_inside(L,C)    :- _parted(L,(C,),()).
_joined(L,A,B)  :- _parted(L,(A,),(B,)).
_wall(L,A,B)    :- _room(L,(A,B)), _inside(L,A), _inside(L,B), not _joined(L,A,B).
_together(L,A,A) :- _wall(L,A,_).
_together(L,S,B) :- _together(L,S,A), _joined(L,A,B).
_together(L,S,A) :- _together(L,S,B), _joined(L,A,B).

:- _joined(L,A,B), not _inside(L,A).
:- _joined(L,A,B), not _inside(L,B).
:- _wall(L,A,B), _together(L,A,B).

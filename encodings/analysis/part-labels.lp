%! Number the parts in reading order of their first cells, as a solution prints them.
% This file is added to the linked program as it stands. L is a layer of parts, and K the label of a cell.

#defined _parted/3.  #defined _then/3.

_in(L,C)     :- _parted(L,(C,),()).
_join(L,A,B) :- _parted(L,(A,),(B,)).

_reach(L,F,F) :- _in(L,F).
_reach(L,F,B) :- _reach(L,F,A), _join(L,A,B).
_reach(L,F,A) :- _reach(L,F,B), _join(L,A,B), A > F.
_later(L,C)   :- _reach(L,F,C), F < C.
_opens(L,C)   :- _in(L,C), not _later(L,C).

% _then(L,A,B) runs through the board from a start at 0.
_opened(L,0,0)   :- _then(L,0,_).
_opened(L,B,K+1) :- _opened(L,A,K), _then(L,A,B), _opens(L,B).
_opened(L,B,K)   :- _opened(L,A,K), _then(L,A,B), not _opens(L,B).

_label(L,C,K) :- _opens(L,C), _opened(L,C,K).
_label(L,B,K) :- _label(L,A,K), _join(L,A,B).
_label(L,A,K) :- _label(L,B,K), _join(L,A,B).

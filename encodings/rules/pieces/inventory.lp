%! Each kind of item is found as often as it is listed.
%@ helper
%@ input listed: relation 2
%@ input found: relation 2

% listed(Kind,Index) and found(Kind,Place). Counting by kind spares the search from telling equal items apart.
kind(K) :- listed(K,_).

:- kind(K), #sum { 1,found,P : found(K,P); -1,listed,I : listed(K,I) } != 0.

% A window is any set that a relation gives a name: window(K,X) says that X lies in the window K. The board's `adj`,
% `touch`, `around` and `line` are such relations.

%@ rule window-counts
%! For each counts(K,N), N of the things in the window K are {member}.
%@ helper
%@ example &window_counts(numbers, touch, black).
%@ input counts: relation 2
%@ input window: relation 2
%@ input member: relation 1

:- counts(K,N), #count { X : window(K,X), member(X) } != N.

%@ rule window-sums
%! For each totals(K,N), the numbers value(X,V) of the things in the window K add up to N.
%@ helper
%@ example &window_sums(numbers, touch, digits).
%@ input totals: relation 2
%@ input window: relation 2
%@ input value: relation 2

:- totals(K,N), #sum { V,X : window(K,X), value(X,V) } != N.

%@ rule window-distinct
%! No two things in a window have the same value(X,V). It exports holds(K,V): the window K has the value V.
%@ helper
%@ example &window_distinct(line, digits).
%@ input window: relation 2
%@ input value: relation 2

holds(K,V) :- window(K,X), value(X,V).
:- holds(K,V), #count { X : window(K,X), value(X,V) } > 1.

#show holds/2.

%@ rule region-windows
%! The regions as windows. It exports region(R), within(R,C), and mate(A,C): C lies in the region of A, or is A.
%@ helper
%@ example &region_windows.  &window_counts(numbers, mate, black).
%@ clue regions: regions

region(R)   :- regions(_,R).
within(R,C) :- regions(C,R).
mate(A,C)   :- regions(A,R), regions(C,R).

#show region/1.  #show within/2.  #show mate/2.

%! There is one pill for each of the values {pills}. A pill's value is the sum of its three numbers.
%@ input parts: parts
%@ clue numbers: numbers
%@ param pills: list = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]

&bar_parts(parts).
&numbered_cells.
listed(V,I) :- pills(I,V).

holds((A,B,C),(A;B;C)) :- edge(A,B), C = 2*B-A, cell(C).
vague(P)               :- holds(P,C), not numbers(C,_).

% A "?" adds as much as is needed.
worth(V,P)     :- pill(A,B,C), P = (A,B,C), not vague(P), pills(_,V), #sum { N,X : holds(P,X), numbers(X,N) } = V.
{ worth(V,P) } :- pill(A,B,C), P = (A,B,C), vague(P), pills(_,V), #sum { N,X : holds(P,X), numbers(X,N) } <= V.

:- pill(A,B,C), #count { V : worth(V,(A,B,C)) } != 1.
&inventory(listed, worth).

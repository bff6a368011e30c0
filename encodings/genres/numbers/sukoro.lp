%@ genre Sukoro
%@ text Write digits from 1 to 4 in some cells. A digit tells how many of the cells that share an edge with it hold a
%@ text digit. Equal digits share no edge, and all digits are connected through their edges.
%@ text [{unknown}A question mark stands for a digit.]
%@ source puzz.link
%@ answer digits: digits 1..

allowed(C,1..4) :- cell(C).

&some_digits(allowed).
&counting_digits(value).
&unequal_neighbours(value).
&connected(filled).

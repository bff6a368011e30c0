%! No digit occurs twice in a region.
%@ genre Sukoro Room
%@ also sukororoom
%@ text Write digits from 1 to 4 in some cells. A digit tells how many of the cells that share an edge with it hold a
%@ text digit. Each region is either empty or full, and has no digit twice. All digits are connected through their
%@ text edges. [{unknown}A question mark stands for a digit.]
%@ source puzz.link
%@ clue regions: regions
%@ answer digits: digits 1..

allowed(C,1..4) :- cell(C).

&some_digits(allowed).
&counting_digits(value).
&whole_regions(filled).
&region_windows.
&window_distinct(within, value).
&connected(filled).

%! Two digits that follow each other in a row or column have as many cells between them as they differ by.
%@ genre Hanare
%@ also Hanare-gumi
%@ text In one cell of each region, write how many cells the region has. Where two numbers in a row or column have no
%@ text third between them, the count of cells between them is their difference.
%@ source puzz.link
%@ needs square
%@ clue regions: regions
%@ answer digits: digits 1..

&region_size_digits.
&gaps(digits).

:- gap(A,_,K,B), digits(A,V), not digits(B,V-K), not digits(B,V+K).

%@ genre Double Back
%@ text Draw one loop through the centres of all[ white{blocks}] cells, without branches or crossings. It visits each
%@ text region exactly twice. [To cross a border inside a region is to leave the region and enter it again.{walls}]
%@ source puzz.link
%! The loop visits each region exactly twice.
%@ needs square
%@ answer lines: lines

&simple_loop.
&region_doors.

:- region(R), #count { A,B : door(R,A,B) } != 4.

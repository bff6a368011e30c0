%@ genre Haisu
%@ text Draw one path from S to G through the centres of all cells, without branches or crossings. It may visit a region
%@ text several times. A number tells on which visit to its region the path passes that cell. [To cross a border inside
%@ text a region is to leave the region and enter it again.{walls}]
%@ source puzz.link
%! A number tells on which visit to its region the path passes its cell.
%@ needs square
%@ clue regions: regions
%@ clue numbers: numbers 1..
%@ clue start: marks
%@ clue goal: marks
%@ answer lines: lines

&reject("the number at {C:cell} lies in no region") :- numbers(C), not regions(C).

&start_to_goal.
&all_visited.
&region_doors.

% begun(R,C,K): when the path is at C, its Kth visit to R has begun. It is kept up to one more than the numbers.
kept(R,1..N+1) :- numbers(C,N), regions(C,R), cells(Cells), N <= Cells.
{ begun(R,C,K) } :- kept(R,K), cell(C).

enters(R,A,B) :- door(R,B,A), flow(A,B).
stays(R,A,B)  :- kept(R,1), lines(A,B), not enters(R,A,B), not enters(R,B,A).

:- start(C), begun(R,C,K), K > 1.
:- start(C), begun(R,C,1), not regions(C,R).
:- kept(R,1), regions(C,R), not begun(R,C,1).
:- stays(R,A,B), begun(R,A,K), not begun(R,B,K).
:- stays(R,A,B), begun(R,B,K), not begun(R,A,K).
:- enters(R,A,B), begun(R,A,K), kept(R,K+1), not begun(R,B,K+1).
:- enters(R,A,B), begun(R,B,K), K > 1, not begun(R,A,K-1).

:- numbers(C,N), regions(C,R), not begun(R,C,N).
:- numbers(C,N), regions(C,R), begun(R,C,N+1).

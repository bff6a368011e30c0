%! The clues beside a row or column are the lengths of its runs of black cells, in order. A ? stands for one run, and
%! a * for any number of runs.
%@ genre Cross the Streams
%@ also CTS
%@ text Shade one connected area of cells, with no whole 2×2 square. The clues beside a row or column are the lengths of
%@ text its runs of shaded cells, in order. [A ? stands for one run of any length.{lengths=?}] [A * stands for any
%@ text number of runs, or for none.{lengths=*}] A line without clues may have any runs.
%@ source puzz.link
%@ needs square
%@ clue top, left: sequences wild as lengths
%@ answer black: marks

&shading.
&connected(black).
&no_2x2(black).
&line_runs(black, lengths).

% The first K clues account for the runs that end before the Ith position seen from O.
matched(O,1,0)     :- lengths(O).
matched(O,I+1,K)   :- matched(O,I,K), depth(O,N), I <= N, not run(O,I).
matched(O,I+1,K+1) :- matched(O,I,K), lengths(O,K+1,N), run(O,I,N).
matched(O,I+1,K+1) :- matched(O,I,K), lengths(O,K+1,any), run(O,I).
matched(O,I,K+1)   :- matched(O,I,K), lengths(O,K+1,many).
matched(O,I+1,K)   :- matched(O,I,K), lengths(O,K,many), depth(O,N), I <= N.

:- lengths(O,K), depth(O,N), not matched(O,N+1,K).

%@ size 6x6
%@ solver --trans-ext=no --eq=0
%@ setter top, left: 0..36
%@ setter bottom, right: none

#program redundant.
% The sum bounds how far apart the empty cells are. The greatest digit is two less than the line is long.
:- sides(O,N), depth(O,Long), view(O,I,A), view(O,J,B), not digits(A), not digits(B), K = J-I-1, K >= 0,
   not K*(K+1)/2 <= N <= K*(2*Long-3-K)/2.

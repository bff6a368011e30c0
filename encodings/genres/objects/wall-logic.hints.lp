%@ size 8x8
%@ setter numbers: keep 1..10
%@ setter rays: 95%

#program setter.
% As is usual, the arrows fill the board.
:- cell(C), not numbers(C), not rays(C).
:- cells(N), #count { C : numbers(C) } > 1+N/4.

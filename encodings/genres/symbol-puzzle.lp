%@ genre Symbol Puzzle
%@ source LM 2017, round 4
%@ reading Division is exact and never by zero, a step may be negative, and a lone symbol may be 0.
%@ board none

&symbol_digits.
&distinct_values.
&no_leading_zero.
&true_equations.

#program redundant.
:- #count { S : symbol(S) } > 10.

%@ genre Symbol Puzzle
%@ source LM 2017, round 4
%@ reading Division is exact and never by zero, a step may be negative, and a lone symbol may be 0.
%@ board none

&distinct_values.

#program plain.
&symbol_digits.
&no_leading_zero.
&true_equations.

#program draft.
&equation_draft.

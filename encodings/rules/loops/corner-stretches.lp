%! A number on a corner tells how many separate stretches of the loop lie in the four cells around it.
%@ clue corners: corners

&stretch_counts(corners, around).

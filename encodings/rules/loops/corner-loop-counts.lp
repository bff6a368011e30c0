%! A number on a corner tells how many different loops pass through the four cells around it.
%@ clue corners: corners

&loop_counts(corners, around).

%@ genre Milky Way
%@ source LM 2017, round 8
%@ size 8x8
%@ reading The loop's direction is part of the answer.
%@ reading A number counts the loop's separate stretches inside the eight cells; a loop wholly inside them is one.
%@ clue numbers: numbers
%@ answer next: arrows as way
%@ setter numbers: 0..4 10%

&blocks.
&directed_loop(-numbers).
&avoids(numbers, track).
&neighbour_stretches(track).
&star_turns.

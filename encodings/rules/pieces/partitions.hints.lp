%@ rule partition
#program lemma(square).
&no_loose_walls.

%@ rule partition-up-to
#program lemma(square).
&no_loose_walls.

%@ rule partition-around
#program lemma(square).
&no_loose_walls.

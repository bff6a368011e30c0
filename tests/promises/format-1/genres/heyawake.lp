%@ genre Heyawake
%@ source LM 2017, round 1
%@ reading A straight white run crosses at most one region border, even where it returns to the first region.
%@ size 10x10
%@ solver --trans-ext=all --eq=0 --sign-def=pos
%@ answer black: marks
%@ setter regions: 2..9 rectangles
%@ setter counts: 0..5
%@ setter black: 100%

&shading.
&no_adjacent(black).
&region_counts(black).
&short_runs(-black).

#program plain.
&connected(-black).

#program shortcut.
&connected_around(black).

% With two rows and two columns there are two white cells, so none is enclosed.
#program lemma.
:- cell(2002), cell(C), black(A) : adj(C,A).

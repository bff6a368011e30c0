%@ genre Nuri-uzu
%@ also nuriuzu
%@ text Shade some cells so that no 2×2 square is all shaded or all white. Each connected group of white cells holds exactly
%@ text one circle, and looks the same after half a turn around it. No shaded cell lies under a circle, even in part.
%@ source puzz.link
%@ needs square
%@ answer black: marks
%@ draw centers: small-circle

&shading.
&no_2x2(black).
&no_2x2(-black).
&as_parts(-black).
&half_turns(parts(group)).

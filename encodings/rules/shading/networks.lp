% How the cells of one colour hang together, beyond being connected.

%@ rule corner-connected
%! The {member} cells hang together through shared edges and corners.
%@ example &corner_connected(black).
%@ input member: cells = black

&connected_by(member, contact).

%@ rule no-rings
%! No path of {member} cells returns to its start, not even around a single corner.
%@ example &no_rings(-black).
%@ input member: cells = black

#program plain.
&as_parts(member).
&no_cycles(group, edge).

%@ size 19x19
%@ solver --trans-ext=dynamic --eq=3
%@ setter numbers: 0..10
%@ setter digits: given
%@ setter unknown: none
% The solver options restore clasp's defaults, since those of the types suit easy searches only.

#program redundant.
:- grid(G), not type(G,_).

#program layout.
&roller_coaster_sheet(listed).

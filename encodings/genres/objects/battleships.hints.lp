%@ size 10x10
%@ setter fleet, top, left: keep
%@ setter bottom, right: none
%@ setter ships: 15%

#program layout.
&usual_fleet.

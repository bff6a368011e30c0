%@ size 10x10
%@ solver --sign-def=pos
%@ setter regions: 4..8

#program shortcut.
% Each region's black cells are connected already.
&connected_regions(black).

%@ rule apart-at-walls
%@ setter walls: none

%@ rule parting-walls
%@ setter walls: none

%@ rule unlike-at-walls
%@ setter walls: none

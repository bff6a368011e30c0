%@ size 10x10
%@ setter regions: 2..5
%@ setter black: 50%
%@ setter across, down: none

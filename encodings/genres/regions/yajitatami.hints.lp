%@ size 10x10
%@ setter arrows: 2..5
%@ setter numbers: none
%@ setter parts: 40%

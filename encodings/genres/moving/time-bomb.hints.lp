%@ size 10x10
%@ setter numbers: keep 12% 1..5
%@ setter boulders: keep 20%
%@ setter lines: 30%

%@ size 10x10
%@ setter numbers: keep hide 18% 1..6
%@ setter black: 100%

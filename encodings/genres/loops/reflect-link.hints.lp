%@ size 8x8
%@ setter crossings: 5% keep
%@ setter numbers: 3..9

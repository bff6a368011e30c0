%@ size 6x6
%@ setter ice: 45% keep
%@ setter numbers: 1..9 keep

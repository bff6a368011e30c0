%@ size 8x8
%@ setter ice: 25% keep

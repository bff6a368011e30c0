%@ size 10x10
%@ setter blocks: 14% keep
%@ setter portals: 1..5 keep

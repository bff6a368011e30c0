%@ size 10x10
%@ setter regions: 4..16 one-a-row

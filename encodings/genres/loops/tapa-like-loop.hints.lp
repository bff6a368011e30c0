%@ size 10x10
%@ setter tapa: 1..8 14%

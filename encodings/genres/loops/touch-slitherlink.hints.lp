%@ size 10x10
%@ setter fence: 65%

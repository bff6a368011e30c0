%@ size 9x9
%@ setter cages: cells=2..5 cover keep
%@ setter digits: 100%

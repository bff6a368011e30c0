%@ size 9x9
%@ setter thermometers: 15% cells=3..6 diagonal

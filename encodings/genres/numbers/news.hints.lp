%@ size 6x6
%@ setter regions: 4..9
%@ setter letters: given

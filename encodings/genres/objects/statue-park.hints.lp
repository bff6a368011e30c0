%@ size 10x10
%@ setter bank: keep
%@ setter black: 30%

#program layout.
&usual_bank(room(132)).

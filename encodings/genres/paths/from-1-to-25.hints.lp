%@ size 5x5
%@ setter arrows: keep
%@ setter digits: given

#program redundant.
&number_steps(move(aims)).

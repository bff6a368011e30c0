%! The tetrominoes that the {member} cells of each region hold.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

&tetromino_shapes.
&orientations(shape).

% The form F = (S,T) of the shape S lies with its first cell on A.
#program plain.
&borders.
split(F,A)  :- border(B,C), form(F,D), A = B-D, form(F,C-A).
laid(F,A)   :- form(F,0), member(A), not split(F,A), member(A+D) : form(F,D).
shaped(R,S) :- laid((S,_),A), regions(A,R).

#program shortcut.
fit(R,F,A)  :- form(F,0), regions(A,R), regions(A+D,R) : form(F,D).
laid(F,A)   :- fit(_,F,A), member(A+D) : form(F,D).
shaped(R,S) :- laid((S,_),A), regions(A,R).

#program base.
covered(A+D) :- laid(F,A), form(F,D).
#show shaped/2.  #show covered/1.

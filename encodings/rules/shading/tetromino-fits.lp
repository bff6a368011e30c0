%! The tetrominoes that the {member} cells of each region hold.
%@ helper
%@ input member: cells = black
%@ clue regions: regions

&tetromino_forms.

shaped(R,S) :- regions(A,R), form(S,B,C,D), regions(A+B,R), regions(A+C,R), regions(A+D,R),
               member(A), member(A+B), member(A+C), member(A+D).

#show shaped/2.

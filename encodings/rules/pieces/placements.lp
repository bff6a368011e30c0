%! Every way to lay each shape(S,Row,Col), turned or mirrored, on the cells of the room. Both must be facts.
%@ helper
%@ input shape: relation 3
%@ input room: cells

&orientations(shape).

% The placement P = (F,A) lays the form F = (S,T) of the shape S with its first cell on A.
placement(((S,T),A),S) :- form((S,T),0), room(A), room(A+D) : form((S,T),D).
covers((F,A),A+D)      :- placement((F,A),_), form(F,D).

#show placement/2.  #show covers/2.  #show form/2.

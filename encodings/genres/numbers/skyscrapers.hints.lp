%@ size 6x6
%@ solver --trans-ext=no --eq=0

#program redundant.
% A high skyscraper near the front leaves too few that can be seen.
:- sides(O,N), view(O,I,C), digits(C,H), cols(K), parks(P), I + K-P-H < N.

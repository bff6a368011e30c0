%@ rule one-strand
#program shortcut(square).
&exits(lines).
used(C) :- exit(C,_).
&first_cell(used).

% The line is followed along each axis. Only a crossing keeps the two apart.
across(C)    :- earliest(C).
across(C+1)  :- across(C), exit(C+1,w).
across(C-1)  :- across(C), exit(C-1,e).
down(C+1000) :- down(C), exit(C+1000,n).
down(C-1000) :- down(C), exit(C-1000,s).
across(C)    :- down(C), not crossing(C).
down(C)      :- across(C), not crossing(C).

:- used(C), not across(C).
:- used(C), not down(C).

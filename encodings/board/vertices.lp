%! The corners of the cells, and the sides that run between them.
%@ board square

% A corner is named by the position at its top left. Posts are all corners, those on the border too.
corner(C)   :- area(C), area(C+1), area(C+1000), area(C+1001).
post(C-D)   :- area(C), D = (0;1;1000;1001).
around(K,C) :- cell(C), K = C-(0;1;1000;1001).

vertex(C,nw,C-1001) :- area(C).
vertex(C,ne,C-1000) :- area(C).
vertex(C,se,C)      :- area(C).
vertex(C,sw,C-1)    :- area(C).

side(C,n,C-1001,C-1000) :- area(C).
side(C,e,C-1000,C)      :- area(C).
side(C,s,C-1,C)         :- area(C).
side(C,w,C-1001,C-1)    :- area(C).
side(P,Q)               :- side(C,_,P,Q), cell(C).

% The side from P to Q lies between two positions, of which one may be a block or outside.
separates(P,Q,Q,Q+1000) :- side(P,Q), Q = P+1.
separates(P,Q,Q,Q+1)    :- side(P,Q), Q = P+1000.

post_leaving(P,n,P-1000,P) :- post(P).
post_leaving(P,e,P,P+1)    :- post(P).
post_leaving(P,s,P,P+1000) :- post(P).
post_leaving(P,w,P-1,P)    :- post(P).

#show corner/1.  #show post/1.  #show around/2.  #show vertex/3.  #show side/2.  #show side/4.  #show separates/4.
#show post_leaving/4.

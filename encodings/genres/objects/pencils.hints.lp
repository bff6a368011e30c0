%@ size 8x8
%@ setter numbers: 1..6
%@ setter tips: 15%

%@ rule pencil-lines
#program redundant.
:- cell(C), #count { K : left(C,K) } > 1.

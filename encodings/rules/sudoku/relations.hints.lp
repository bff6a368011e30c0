%@ rule distinct-digits
#program redundant.
% A window with as many digits as there are has them all.
:- window(K,_), #sum { 1,value,V : holds(K,V); -1,place,C : window(K,C), digit(C) } != 0.

%@ rule rising-digits
#program redundant.
:- rise(A,B,Least), digit(B,W), #count { V : digit(A,V), W-V >= Least } = 0.

%@ rule equal-digits
#program redundant.
:- pair(A,B), digit(B,V), not digit(A,V).

%@ rule thresholds
#program redundant.
:- digit(C,V), V >= 0, reaches(C,V+1).
:- digit(C), not reaches(C,1), #count { V : digit(C,V), V < 1 } = 0.

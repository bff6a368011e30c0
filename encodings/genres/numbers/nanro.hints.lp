%@ size 8x8
%@ solver --trans-ext=no --eq=0
%@ setter regions: 3..6
%@ setter digits: given

%@ rule self-counting-regions
#program redundant.
:- region(R), #count { V : holds(R,V) } > 1.
:- holds(R,V), regions(C,R), digits(C), not digits(C,V).

#program shortcut.
told(R,V)   :- given_digits(C,V), regions(C,R), V > 0.
digits(C,V) :- given_digits(C,V), regions(C,R), told(R,V).

{ digits(C,V) }    :- told(R,V), regions(C,R).
{ digits(C,1..N) } :- regions(C,R), size(R,N), not told(R,_).

%@ rule ordered-runs
%@ setter bottom, right: none

#program shortcut.
&sliding_runs(member, sides).

%@ rule coral-clues
#program redundant.
:- lengths(O), not lengths(O,_,any), #sum { 1,C : view(O,_,C), member(C); -N,I,told : lengths(O,I,N), N != any } != 0.

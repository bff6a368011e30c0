%@ rule bank-groups
#program shortcut(square).
&chosen_placements(kind, group).

#program draft.
&chosen_placements(kind, group).
#heuristic laid(P,K) : placement(P,K). [1,true]

%@ size 6x6
%@ solver --heuristic=Domain
%@ setter letters: given

#program shortcut.
&zigzag_steps.

#program draft.
&zigzag_steps.

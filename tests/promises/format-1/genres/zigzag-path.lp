%@ genre Zigzag Path
%@ source LM 2017, round 4
%@ reading Two diagonal steps never cross, and the last word may be cut short.
%@ size 6x6
%@ solver --heuristic=Domain
%@ draw digits: path
%@ setter letters: given

#program plain.
&numbering.
&corner_path.
&no_crossed_steps.
&repeated_word.

#program shortcut.
&zigzag_steps.

#program draft.
&zigzag_steps.

%@ genre Simple Loop
%@ source LM 2017, round 2
%@ size 10x10
%@ answer lines: lines
%@ solver --eq=0
%@ setter blocks: 15% keep

white(C) :- cell(C).

&blocks.
&loops.
&visits(white).

#program plain.
&one_line.

#program shortcut.
&one_line(anchors(white)).

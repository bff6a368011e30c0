%@ size 10x10
%@ solver --eq=0

#program shortcut.
anchor(C) :- circles(C).
anchor(C) :- not circles(_), lines(C).

&one_line(anchors(anchor)).

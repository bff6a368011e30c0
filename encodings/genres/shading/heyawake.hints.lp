%@ size 10x10
%@ solver --trans-ext=all --eq=0 --sign-def=pos
%@ setter regions: 2..9 rectangles
%@ setter counts: 0..5
%@ setter black: 100%

#program shortcut.
&connected_around(black).

#program lemma(square, whole).
&crowded_rooms(black).

% With two rows and two columns there are two white cells, so none is enclosed.
shut(C) :- black(C).
shut(O) :- outside(O,_).
:- cell(2002), cell(C), shut(C-1000), shut(C-1), shut(C+1), shut(C+1000).

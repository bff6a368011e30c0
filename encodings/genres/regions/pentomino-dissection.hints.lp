%@ size 8x10
%@ solver --configuration=trendy
%@ setter blocks: keep 25%

#program layout.
&pentomino_outline.

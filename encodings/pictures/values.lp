% Glyphs that write a value: where it stands in its cell, and what it stands on.

%@ glyph none: silent
%@ glyph plain: value
%@ glyph pointer: value
%@ glyph ascending: value ascending
%@ glyph small: value size .36; chars "{}°"
%@ glyph corner, top-left: value at -.42,-.3 size .32 align left room .6; chars "{}'"
%@ glyph top-right: value at .42,-.3 size .3 align right room .4; chars "{}`"
%@ glyph bottom-left: value at -.42,.31 size .3 align left room .4; chars "{},"
%@ glyph bottom-right: value at .42,.31 size .3 align right room .4; chars "{}."
%@ glyph top: value at 0,-.29 size .32 room .38; chars "{}^"
%@ glyph bottom: value at 0,.29 size .32 room .38; chars "{}_"
%@ glyph left: value at -.29,0 size .32 room .32; chars "{}«"
%@ glyph right: value at .29,0 size .32 room .32; chars "{}»"
%@ glyph down-sum: line -.49,-.49 .49,.49 width .03; value at -.21,.24 size .36 room .48; chars "{}\"
%@ glyph across-sum: line -.49,-.49 .49,.49 width .03; value at .21,-.22 size .36 room .48; chars "\{}"
%@ glyph laser: turns; polygon .3,-.13 .46,0 .3,.13 fill ink; value; chars "{}"

%@ glyph white-circle, circled, ring: circle .37 fill white; value size .47; chars "○" "({})"
%@ glyph black-circle: circle .37 fill ink; value size .47; chars "●"
%@ glyph grey-circle: circle .37 fill grey; value size .47; chars "◍"
%@ glyph small-circle: circle .21 fill white width .03; value size .28; chars "∘" "({})"
%@ glyph squared: square .76 fill light width .03; value size .47; chars "□" "<{}>"
%@ glyph black-square: square .72 fill ink; value size .47; chars "■"
%@ glyph grey-square: square .76 fill grey pen none; value size .47; chars "▦"
%@ glyph diamond: polygon 0,-.43 .43,0 0,.43 -.43,0 fill white; value size .4; chars "◇"
%@ glyph black-diamond: polygon 0,-.43 .43,0 0,.43 -.43,0 fill ink; value size .4; chars "◆"
%@ glyph triangle: polygon 0,-.38 .4,.33 -.4,.33 fill white; value at 0,.1 size .34; chars "△"
%@ glyph black-triangle: polygon 0,-.38 .4,.33 -.4,.33 fill ink; value at 0,.1 size .34; chars "▲"
%@ glyph hexagon: polygon -.2,-.35 .2,-.35 .41,0 .2,.35 -.2,.35 -.41,0 fill white; value size .44; chars "⬡"
%@ glyph signed-circle: black-circle if positive; white-circle if negative; grey-circle unless positive unless negative
%@ glyph odd-even-circle: white-circle if odd; black-circle if even; grey-circle unless odd unless even

% Whole cells.
%@ glyph shade: tint shade
%@ glyph block: tint black
%@ glyph tint: tint light
%@ glyph part-tint: tint tint
%@ glyph grey: tint grey
%@ glyph water, blue: tint blue
%@ glyph red: tint red
%@ glyph green: tint green
%@ glyph yellow: tint yellow

% The cells of a shape, of a piece with letters and of a pattern, under the board.
%@ glyph tile: square 1 fill tint width .07 unless value; square 1 fill white width .05 if value; value size .66
%@ glyph tile: chars "██" "{}"
%@ glyph pattern-cell: square 1 fill white pen grey; square 1 fill dark pen grey if #; cross if x; silent
%@ glyph pattern-cell: chars "██" if #; chars "×" if x; chars "·" unless # unless x

% A slot that `given` keeps empty. Its value names the layer, if others may still fill the cell.
%@ glyph barred: cross; value at 0,.33 size .22 room .9; chars "×"

% These have a rule in layers.lp, which draws their layer as a whole.
%@ glyph boxes: region
%@ glyph spiral, region-corner, pentominoes, diagonals, fives: silent
%@ glyph areas: value
%@ glyph shape-name: value size 1.1 at -.2,0 room 1.2
%@ glyph path: value at -.42,-.31 size .27 align left room .6; chars "{}'"

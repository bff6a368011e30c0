% Glyphs for the board, and for sets, paths and links.

%@ glyph ruled: grid; outline width .08
%@ glyph dashed: grid dashed; outline width .08
%@ glyph dots: vertices .07
%@ glyph bare: silent

%@ glyph diagonal: through width .04 pen grey
%@ glyph heavy-rule: through width .05; chars ""

%@ glyph wall: outline width .08
%@ glyph region: outline width .08; corner
%@ glyph cage: outline inset .1 width .03 dashed; value at -.43,-.32 size .28 align left room .6; chars "{}'"
%@ glyph dotted-cage: cage dotted width .05
%@ glyph red-cage: cage pen red
%@ glyph green-cage: cage pen green
%@ glyph frame: outline inset .1 width .04; value at -.43,-.32 size .28 align left room .6; chars "{}'"
%@ glyph barred-set: outline inset .2 dotted; cross

%@ glyph line: through width .12
%@ glyph second-line: through width .06 pen green dashed
%@ glyph third-line: through width .04 pen purple dotted
%@ glyph thin-line: through width .04
%@ glyph dashed-line: through width .05 dashed
%@ glyph wide-line: through width .22 pen grey
%@ glyph pale-line: through width .16 pen tint
% Their widths tell them apart in black and white.
%@ glyph red-line: through width .13 pen red
%@ glyph green-line: through width .24 pen green
%@ glyph blue-line: through width .17 pen blue
%@ glyph orange-line: through width .2 pen orange dashed
%@ glyph purple-line: through width .32 pen purple
%@ glyph capsule: through width .7 pen light
%@ glyph barred-line: through dotted; cross middle

%@ glyph head: turns; polygon .17,0 -.13,.17 -.13,-.17 fill ink width .02; chars "→" "↘" "↓" "↙" "←" "↖" "↑" "↗"
%@ glyph one-way: through width .12; head middle
%@ glyph second-one-way: through width .06 pen green; head middle size .75 fill green pen green

%@ glyph thermometer: through width .3 pen grey; circle .38 fill grey pen none; chars "◍"
%@ glyph arrow-line: turns; through width .06 pen grey; line 0,0 .3,0 .08,-.2 .3,0 .08,.2 last width .06 pen grey
%@ glyph arrow-line: chars "→" "↘" "↓" "↙" "←" "↖" "↑" "↗" last
%@ glyph sum-arrow: arrow-line; circle .4 fill white pen grey width .06
%@ glyph sum-arrow: chars "○"; chars "→" "↘" "↓" "↙" "←" "↖" "↑" "↗" last
%@ glyph between: through width .1 pen grey; circle .4 first fill white pen grey width .06
%@ glyph between: circle .4 last fill white pen grey width .06
%@ glyph between: chars "○" first; chars "○" last
%@ glyph bridge: through trim .38 width .07 unless 2; silent if 1; silent if 2
%@ glyph bridge: through trim .36 width .07 offset .1 if 2; through trim .36 width .07 offset -.1 if 2

% A path starts at a ring, and a link has a knob at each end.
%@ glyph trail: through width .09 pen grey; circle .3 fill white pen grey width .07; circle .09 last fill grey pen none
%@ glyph trail: value at -.43,-.34 size .28 align left room .6; chars "◦" "◦{}'"; chars "" last
%@ glyph dashed-trail: trail dashed
%@ glyph red-trail: trail pen red
%@ glyph green-trail: trail pen green
%@ glyph tie: through width .06; circle .07 first fill ink; circle .07 last fill ink; chars "•" first; chars "•" last
%@ glyph dashed-tie: tie dashed
%@ glyph red-tie: tie pen red fill red
%@ glyph green-tie: tie pen green fill green

% The entries of these layers take colours in turn.
%@ glyph curve: through width .04
%@ glyph orbit: curve pen red if hue-1; curve pen green if hue-2; curve pen purple if hue-3
%@ glyph orbit: curve pen orange if hue-4; curve pen dark if hue-5; curve pen blue if hue-6
%@ glyph orbited: tint light
% Beads differ in shape too, for print in black and white.
%@ glyph knot: through width .03; circle .06 last fill ink; chars "" last
%@ glyph square-knot: through width .03; square .11 last fill ink; chars "" last
%@ glyph pointed-knot: through width .03; polygon 0,-.08 .075,.055 -.075,.055 last fill ink; chars "" last
%@ glyph bead: knot pen red fill red if hue-1; square-knot pen green fill white if hue-2
%@ glyph bead: pointed-knot pen purple fill purple if hue-3; knot pen orange fill white if hue-4
%@ glyph bead: square-knot pen dark fill dark if hue-5; pointed-knot pen blue fill white if hue-6
%@ glyph subgrid: outline width .08; outline inset .1 width .04 pen red if hue-1; outline inset .15 width .04 pen green if hue-2
%@ glyph subgrid: outline inset .1 width .04 pen purple if hue-3; outline inset .15 width .04 pen orange if hue-4
%@ glyph subgrid: outline inset .1 width .04 pen blue if hue-5; outline inset .15 width .04 pen dark if hue-6
%@ glyph plate: square .38 fill white; value size .28
%@ glyph subgrid-name: plate pen red if hue-1; plate pen green if hue-2; plate pen purple if hue-3
%@ glyph subgrid-name: plate pen orange if hue-4; plate pen blue if hue-5; plate pen dark if hue-6; chars "{}"

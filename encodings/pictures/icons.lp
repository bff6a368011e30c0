% Glyphs that are small pictures.

%@ glyph rays: line 0,-.28 0,-.37; line .2,-.2 .26,-.26; line .28,0 .37,0; line .2,.2 .26,.26
%@ glyph rays: line 0,.28 0,.37; line -.2,.2 -.26,.26; line -.28,0 -.37,0; line -.2,-.2 -.26,-.26
%@ glyph lamp: circle .19 fill yellow; rays; chars "☼"
%@ glyph sun: circle .19 fill white; rays; chars "☼"
%@ glyph mine: circle .2 fill ink; plus width .07 size 1.25; plus width .07 size 1.25 turn 45; chars "✶"
%@ glyph star: polygon 0,-.34 .09,-.09 .35,-.08 .14,.08 .22,.33 0,.18 -.22,.33 -.14,.08 -.35,-.08 -.09,-.09 fill ink width .02
%@ glyph star: chars "★"
%@ glyph cloud: polygon -.22,.2 -.37,.14 -.37,-.04 -.23,-.08 -.19,-.23 -.03,-.28 .12,-.16 .3,-.15 .39,.03 .32,.19 .1,.2 smooth fill light
%@ glyph cloud: chars "☁"
%@ glyph moon: polygon .06,-.3 .06,-.3 -.16,-.28 -.32,-.06 -.26,.2 -.02,.33 .22,.24 .29,.12 .29,.12 .1,.14 -.05,0 -.05,-.19 smooth fill ink
%@ glyph moon: chars "☾"
%@ glyph tent: polygon 0,-.3 .34,.28 .1,.28 0,0 -.1,.28 -.34,.28 fill ink width .03; chars "▲"
%@ glyph tree: line 0,.17 0,.32 width .1; chars "♣"
%@ glyph tree: polygon 0,-.37 .19,-.11 .1,-.11 .28,.17 -.28,.17 -.1,-.11 -.19,-.11 fill green width .04
%@ glyph ship: polygon -.34,.11 .34,.11 .22,.3 -.22,.3 fill ink width .03; chars "◆"
%@ glyph ship: polygon .03,-.34 .27,.03 .03,.03 fill ink width .02; polygon -.05,-.2 -.05,.03 -.22,.03 fill ink width .02
%@ glyph wave: line -.32,-.06 -.16,-.2 0,-.1 .16,0 .32,-.14 smooth; line -.32,.14 -.16,0 0,.1 .16,.2 .32,.06 smooth; chars "≈"

%@ glyph crossing: line -.36,0 .36,0 width .13; line 0,-.36 0,.36 width .13; chars "+"
%@ glyph plus: line -.25,0 .25,0 width .08; line 0,-.25 0,.25 width .08; chars "+"
%@ glyph minus: line -.25,0 .25,0 width .08; chars "−"
%@ glyph cross: line -.17,-.17 .17,.17; line .17,-.17 -.17,.17; chars "×"
%@ glyph slash: line -.5,.5 .5,-.5 width .08; chars "╱"
%@ glyph backslash: line -.5,-.5 .5,.5 width .08; chars "╲"
%@ glyph level: line -.5,0 .5,0 width .11; chars "━━━"
%@ glyph upright: line 0,-.5 0,.5 width .11; chars "┃"

%@ glyph dot, black-dot: circle .125 fill ink; chars "•"
%@ glyph white-dot: circle .125 fill white width .035; chars "◦"
%@ glyph grey-dot: circle .125 fill grey width .035; chars "◍"

% A planet is white in its lit quarters.
%@ glyph quarter: polygon 0,0 0,-.37 .096,-.357 .185,-.32 .262,-.262 .32,-.185 .357,-.096 .37,0 fill white pen black width .025
%@ glyph planet: circle .37 fill black pen none; quarter if ne; quarter turn 90 if se; quarter turn 180 if sw
%@ glyph planet: quarter turn 270 if nw; circle .37
%@ glyph planet: chars "("; chars "▘" if nw; chars "▖" if sw; chars "▝" if ne; chars "▗" if se; chars ")"

% These turn.
%@ glyph arrow: turns; line -.32,0 .08,0 width .09; polygon .36,0 .05,.19 .05,-.19 fill ink width .03
%@ glyph arrow: chars "→" "↘" "↓" "↙" "←" "↖" "↑" "↗"
%@ glyph big-arrow: turns; polygon -.42,-.22 .06,-.22 .06,-.42 .46,0 .06,.42 .06,.22 -.42,.22 fill white width .035
%@ glyph big-arrow: value size .38; chars "⇒" "⇘" "⇓" "⇙" "⇐" "⇖" "⇑" "⇗"
%@ glyph less: turns; circle .15 fill white pen none; line .08,-.16 -.09,0 .08,.16 width .06; chars "<" "∧" ">" "∨"
%@ glyph greater: turns; circle .15 fill white pen none; line -.08,-.16 .09,0 -.08,.16 width .06; chars ">" "∨" "<" "∧"
%@ glyph bar: turns; line -.2,0 .2,0 width .1; chars "━" "┃" "━" "┃"
%@ glyph half: turns nw; polygon -.5,-.5 .5,-.5 -.5,.5 fill ink pen none; chars "◤" "◥" "◢" "◣"
%@ glyph ship-single: circle .35 fill ink; chars "●"
%@ glyph ship-middle: square .7 fill ink; chars "■"
%@ glyph ship-end: turns; chars "▶" "▼" "◀" "▲"
%@ glyph ship-end: polygon -.35,-.35 0,-.35 .09,-.338 .175,-.303 .247,-.247 .303,-.175 .338,-.09 .35,0 .338,.09 .303,.175 .247,.247 .175,.303 .09,.338 0,.35 -.35,.35 fill ink

% The ends of a path that a solver draws.
%@ glyph start: circle .37 fill white width .07; value size .47; chars "S" "({})"
%@ glyph end: circle .4 fill white; circle .32 width .03; value size .42; chars "E" "(({}))"

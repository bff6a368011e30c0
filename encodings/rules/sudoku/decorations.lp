% Colours, lines, outlines, figures and text that are drawn on the board, and that no rule reads.
%! Decorations are only drawn, and ask nothing of a solution.
%@ clue tints: symbols red orange yellow green blue purple grey decoration
%@ clue strokes: path symbols red orange yellow green blue purple grey decoration
%@ clue outlines: set marks decoration
%@ clue labelled-outlines: set labels decoration
%@ clue figures: point symbols circle rectangle decoration
%@ clue captions: point labels decoration
%@ clue side-captions: margin labels decoration
%@ needs square
%@ glyph any-tint: tint red if red; tint orange if orange; tint yellow if yellow; tint green if green
%@ glyph any-tint: tint blue if blue; tint purple if purple; tint light if grey
%@ glyph any-stroke: through width .2 pen red if red; through width .2 pen orange if orange
%@ glyph any-stroke: through width .2 pen yellow if yellow; through width .2 pen green if green
%@ glyph any-stroke: through width .2 pen blue if blue; through width .2 pen purple if purple
%@ glyph any-stroke: through width .2 pen grey if grey
%@ glyph any-figure: circle .25 pen dark if circle; square .5 pen dark if rectangle; chars "∘" if circle; chars "▫" if rectangle
%@ glyph caption: value size .4 room 1.2
%@ draw tints: any-tint
%@ draw strokes: any-stroke
%@ draw outlines, labelled-outlines: dotted-cage
%@ draw figures: any-figure
%@ draw captions, side-captions: caption

%@ rule tapa-clues
#program shortcut(square, facts).
&ring_patterns(member).

%@ genre Letter Pairs
%@ source GP 2024
%@ reading Dots apply to every pair of neighbours, in one word or not.
%@ size 8x8
%@ key contents letters
%@ setter dots: keep 30%
%@ setter letters: 0%

&blocks.
&word_tiling.
&pair_dots.

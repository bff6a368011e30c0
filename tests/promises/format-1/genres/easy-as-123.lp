%@ genre Easy as 123
%@ source LM 2017, round 6
%@ size 6x6
%@ solver --trans-ext=no --eq=0
%@ clue sides: outside
%@ param max: number 1.. = 4
%@ param position: number 1.. = 3
%@ answer digits: digits

&latin_up_to.
&nth_digit_clues(digits).

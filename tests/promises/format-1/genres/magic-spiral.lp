%@ genre Magic Spiral
%@ source classic
%@ size 7x7
%@ param max: number 1.. = 3
%@ answer digits: digits
%@ setter digits: given

&latin_up_to.
&spiral_sequence(digits).

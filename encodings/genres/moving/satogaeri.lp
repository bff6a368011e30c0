%@ genre Satogaeri
%@ also sato
%@ text Move some circles, each in one straight line along its row or column, and draw their tracks. A number tells how
%@ text many steps its circle moves; a circle without one moves any distance, or stays. No track shares a cell with
%@ text another track or circle. Afterwards every region has exactly one circle.
%@ source puzz.link
%@ needs square

&sliding_pieces.
&per_region(occupied, count(1)).

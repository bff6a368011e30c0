% A bar through each cell, from one side to the opposite one.

%@ rule placing-bars
%! Draw a level or an upright bar through every cell.
%@ helper
%@ answer bars: symbols level upright
%@ draw bars: level=level upright=upright

1 { bars(C,level); bars(C,upright) } 1 :- cell(C).

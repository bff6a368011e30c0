%@ size 6x6
%@ setter regions: 1..3 rectangles
%@ setter products: 1..72 keep

%@ size 8x8
%@ setter regions: 2..5
%@ setter counts: 0..5

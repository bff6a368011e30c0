%@ size 10x10
%@ setter regions: 2..2
%@ setter poles: 80%
%@ setter bottom-minus, right-minus: 0..10

%@ size 4x4
%@ setter angles: 40% keep

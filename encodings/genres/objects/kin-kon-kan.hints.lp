%@ size 7x7
%@ setter regions: 3..7
%@ setter mirrors: 25%
%@ setter top-letter, bottom-letter, left-letter, right-letter: keep
%@ setter sides: keep 0..12

#program setter.
&lettered_rays.

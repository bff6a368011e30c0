%@ size 10x10
%@ solver --sign-def=pos
%@ setter regions: one-a-row

#program setter.
&room_for_stars(count(quota)).

%@ size 12x12
%@ setter dots: keep 25%
%@ setter bank: none
%@ setter parts: 25%

#program draft.
&touching_draft.

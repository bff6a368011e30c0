%@ size 10x10
%@ setter centers: 5%

#program shortcut.
&galaxy_cover.

#program draft.
&galaxy_draft.

%@ rule half-turns
#program redundant.
:- owns(S,B), parts(A,B), not owns(S,A).

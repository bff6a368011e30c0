%! The black cells form one connected area.
%@ answer black: marks

&connected(black).

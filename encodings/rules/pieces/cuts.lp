%! Divide the board into parts.
%@ helper
%@ answer parts: parts

% This allows a cut that ends inside a part. Each caller's rule about the parts' shapes excludes that.
parts(C)       :- cell(C).
{ parts(A,B) } :- edge(A,B).

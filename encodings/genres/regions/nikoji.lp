%! Divide the board into parts that hold one letter each. Parts with the same letter are copies, moved but not turned,
%! with the letter in the same place. Parts with different letters differ in shape.
%@ genre Nikoji
%@ text Divide the board into connected parts that hold one letter each. Parts with the same letter look exactly alike:
%@ text they have the same shape, lie the same way round, and have the letter in the same place. Parts with different
%@ text letters differ in shape, even if one is turned or mirrored.
%@ source puzz.link
%@ needs square
%@ clue letters: letters
%@ answer parts: parts

#program plain.
claims(S,C) :- letters(S), cell(C), not letters(C).
&lettered_copies(claims).

%@ rule lettered-copies
%! Divide the board into parts, one around each letter S on cells that it claims(S,C). Those of one letter are copies, and
%! those of different letters differ in shape.
%@ helper
%@ needs square
%@ input claims: relation 2
%@ clue letters: letters
%@ answer parts: parts

may(S,S) :- letters(S).
may(S,C) :- claims(S,C).
&claimed_parts(may).

% The first part of each letter is the model for the others.
repeats(T)  :- letters(S,L), letters(T,L), S < T.
copies(T,S) :- letters(S,L), letters(T,L), S < T, not repeats(S).
:- copies(T,S), owns(S,C), not owns(T,C+T-S).
:- copies(T,S), owns(T,C), not owns(S,C+S-T).

model(S,C)  :- owns(S,C), not repeats(S).
rivals(S,T) :- model(S,S), model(T,T), S < T.
&congruence(model, rivals).
:- congruent(S,T).

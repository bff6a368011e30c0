%@ rule thermometers
%@ setter thermometers: cells=3..6 diagonal

%@ rule slow-thermometers
%@ setter slow-thermometers: cells=3..6 diagonal

%@ rule between-lines
%@ setter between-lines: cells=3..6 diagonal

%@ rule lockout-lines
%@ setter lockouts: cells=3..5 diagonal 1..8

#program setter.
:- lockouts(_,Gap), cols(N), Gap != N/2, N <= 16.

%@ rule whispers
%@ setter whispers: cells=3..5 diagonal 1..8

#program setter.
:- whispers(_,Gap), not usual(Gap), cols(N), N <= 16.

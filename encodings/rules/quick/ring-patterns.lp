%! The {member} cells around each Tapa clue, which must be a fact, form one of the patterns that its numbers allow.
%@ helper
%@ needs square
%@ input member: cells = black
%@ clue tapa: clusters

% A pattern has one bit for each cell of the ring, clockwise from the top left.
untold(C)         :- tapa(C), not tapa(C,_).
groups(C,N)       :- tapa(C,N).
groups(C,(0;1))   :- untold(C).
length(C,I,N)     :- tapa(C,I,N), N != any, N > 0.
length(C,I,1..8)  :- tapa(C,I,any).
length(C,1,1..8)  :- untold(C).

% laid(C,Used,Pattern,Next): the entries whose bits are in Used lie before Next, each with a gap after it.
laid(C,1,2**N-1,N+1) :- length(C,1,N).
laid(C,Used+2**(I-1),Pattern+(2**N-1)*2**At,At+N+1) :- laid(C,Used,Pattern,Next), length(C,I,N),
                                                       Used & 2**(I-1) = 0, At = Next..7-N.

pattern(C,0)                           :- groups(C,0).
pattern(C,(Pattern*257/2**Turn) & 255) :- groups(C,N), laid(C,2**N-1,Pattern,_), Turn = 0..7.

near(C+(-1001;-1000;-999;1;1001;1000;999;-1)) :- tapa(C).
bit(A,1) :- near(A), cell(A), member(A).
bit(A,0) :- near(A), not bit(A,1).

fits(C) :- pattern(C,P), bit(C-1001,P&1), bit(C-1000,P/2&1), bit(C-999,P/4&1), bit(C+1,P/8&1),
           bit(C+1001,P/16&1), bit(C+1000,P/32&1), bit(C+999,P/64&1), bit(C-1,P/128).

:- tapa(C), not fits(C).

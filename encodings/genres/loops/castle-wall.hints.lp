%@ size 10x10
%@ setter walls: keep 15%
%@ setter lines: 50%
%@ setter arrows: 0..8

#program setter.
:- arrows(C,D), not step(C,D,_).
:- walls(_,grey).
:- edge(A,B), walls(A), walls(B).

% The loop comes near every part of the board.
:- cell(C), not lines(C), not lines(B) : touch(C,B).

%@ rule inside-and-outside
#program redundant.
% Going down, each line changes the side too.
upright(K) :- spot(K).
upright(K+1000) :- spot(K).
:- upright(K), lines(K,K+1), within(K), within(K-1000).
:- upright(K), lines(K,K+1), not within(K), not within(K-1000).
:- upright(K), not lines(K,K+1), within(K), not within(K-1000).
:- upright(K), not lines(K,K+1), not within(K), within(K-1000).

%@ rule exits
#program shortcut(square).
exit(C,n) :- cell(C), lines(C-1000,C).
exit(C,e) :- cell(C), lines(C,C+1).
exit(C,s) :- cell(C), lines(C,C+1000).
exit(C,w) :- cell(C), lines(C-1,C).

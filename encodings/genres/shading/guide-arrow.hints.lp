%@ size 10x10
%@ setter star: keep

#program lemma.
:- cell(C), not black(C), not home(C).

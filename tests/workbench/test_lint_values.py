"""What lint knows of the values in a rule: tokens, directions, fields, ids and sizes."""

import pytest

import gridrules
import support

HEAD = """%! A rule.
%@ clue circles: symbols w b
%@ clue numbers: numbers
%@ clue letters: letters
%@ clue sides: outside
%@ answer black: marks
%@ answer tilt: symbols up down
:- circles(C), numbers(C), letters(C), sides(C), black(C), tilt(C).
"""
LINE = HEAD.count("\n") + 1


def findings(folder, text, **others):
    support.write_rules(folder, mine=HEAD + text, **others)
    return gridrules.lint(folder / "mine.lp", top=0).findings


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        (":- circles(C,white), black(C).", "unknown-value", "`white` never occurs in this place; known: b, w"),
        (":- black(C), not circles(C,(w;bl)).", "unknown-value", "`bl`"),
        (":- circles(C,1).", "unknown-value", "`1`"),
        (":- circles(C,X), X != white.", "unknown-value", "`white`"),
        (":- circles(C,X), X = (w;white).", "unknown-value", "`white`"),
        ("colour(C,X) :- circles(C,X). :- colour(_,white).", "unknown-value", "`white`"),
        ("colour(X,C) :- circles(C,X). &connected(colour(white)).", "unknown-value", "`white`"),
        (":- #count { C : circles(C,white) } > 1.", "unknown-value", "`white`"),
        (":- black(C) : circles(C,white).", "unknown-value", "`white`"),
        ("&connected(black) :- circles(_,white).", "unknown-value", "`white`"),
        ("{ tilt(C,left) } :- cell(C).", "unknown-value", "`left`"),
        (":- step(C,north,B), black(C), black(B).", "unknown-value", "`north`"),
        ("way(n;west). :- way(D), step(C,D,_), black(C).", "unknown-value", "`west`"),
        (":- outside(O,up), sides(O).", "unknown-value", "`up`"),
        (":- line(rows(1),C), black(C).", "unknown-value", "did you mean 'row'"),
        (":- letters(_,a).", "unknown-value", "upper-case strings"),
        (':- letters(_,"a").', "unknown-value", "upper-case strings"),
        ("%@ clue arrows: pointers\n:- arrows(_,north,_).", "unknown-value", "`north`"),
        ("%@ clue lit: flags nw ne dark\n:- lit(_,dark).", "unknown-value", "`dark`"),
        ("%@ clue dots: edge symbols w b\n:- dots(_,_,white).", "unknown-value", "`white`"),
        ("%@ clue dots: edge marks\n:- dots(A,A+1).", "needs-square", "cell ids"),
        ("%@ clue tubes: path marks\n:- tubes(_,_,C), black(C+1).", "needs-square", "cell ids"),
        (":- numbers(_,one).", "unknown-value", "it holds numbers"),
        ("%! No {circle} is black.", "unknown-field", "did you mean 'circles'"),
        ("%@ text [There are {mines} mines.]", "unknown-field", "{mines}"),
        ('&reject("not {C:circle}") :- circles(C).', "unknown-field", "did you mean 'circles'"),
        (":- numbers(_,N), N > 65536*65536.", "overflow", "wrap"),
        (":- numbers(_,N), N > 2**31.", "overflow", "wrap"),
        (":- numbers(_,N), N > 2000000000+2000000000.", "overflow", "wrap"),
        ("big(65536). :- big(X), numbers(_,X*X).", "overflow", "wrap"),
        (":- X = 1..70000, Y = X+1, numbers(_,X*Y).", "overflow", "wrap"),
        (":- S = #sum { 2000000000,C : cell(C) }, S < 0.", "overflow", "wrap"),
        (":- black(C), black(C+1).", "needs-square", "%@ needs square"),
        (":- black(A), black(B), B-A = 1.", "needs-square", "cell ids"),
        (":- #count { C/1000 : black(C) } > 1.", "needs-square", "cell ids"),
        (":- #sum { C : black(C) } > 9000.", "needs-square", "cell ids"),
        (":- F = #min { C : black(C) }, not circles(F+1), F < #sup.", "needs-square", "cell ids"),
        (":- at(C,Y,X), black(C), not black(1000*Y+X+1).", "needs-square", "cell ids"),
        ("east(1000*Y+X+1) :- at(C,Y,X), circles(C).\n:- east(C), not black(C).", "needs-square", "cell ids"),
        ("east(1000*Y+X+1) :- at(C,Y,X), circles(C).\n&connected(east).", "needs-square", "cell ids"),
        (":- pair((A,_)), black(A+1).\npair((A,B)) :- edge(A,B).", "needs-square", "cell ids"),
        (":- facing(O,_,Step), sides(O), black(O+Step).", "needs-square", "cell ids"),
        ("#program shortcut(planar). :- black(C), black(C+1).", "needs-square", "cell ids"),
        ("#program lemma(whole). :- black(C), black(C+1).", "needs-square", "cell ids"),
    ],
)
def test_a_slip_is_found(tmp_path, text, kind, words):
    (finding,) = findings(tmp_path, text)
    assert (finding.kind, finding.line) == (kind, LINE + text.startswith("%@ clue"))
    assert words in finding.message


@pytest.mark.parametrize(
    "text",
    [
        ':- circles(C,(w;b)), step(C,n,B), tilt(B,up), letters(B,"A"), line(row(1),B), outside(_,top).',
        "value(C,N) :- numbers(C,N). value(C,none) :- black(C). :- value(C,V), V != none, not numbers(C,V).",
        "%@ clue top-runs: outside sequences wild\n:- top_runs(_,_,(any;many)).",
        "%@ clue arrows: pointers diagonal\n:- arrows(_,ne,_).",
        "%! No {circles} cell is {black}.",
        ":- numbers(_,N), N*N > 46340*46340.",
        "onward(e;s). way(C,D) :- step(C,D,_). :- way(C,D), onward(D), black(C).",
        ":- numbers(A,N), numbers(B,N+1), A < B, at(A,Y,_), at(B,Y+1,_).",
        ":- #count { C : black(C) } = N, numbers(_,N+1), #count { N2 : numbers(_,N2), N2+1 > 3 } > 0.",
        ":- #count { X : black(X) } > #sup, #sum { X+1 : numbers(_,X) } > 3.",
        "nest(C) :- black(C). nest(f(X,X)) :- nest(X), circles(X). :- nest(f(_,_)).",
        "%@ needs square\n:- black(C), black(C+1).",
        "#program shortcut. :- black(C), black(C+1).",
        "#program lemma. :- black(C), black(C+1).",
        "#program setter. :- black(C), black(C+1).",
    ],
)
def test_sound_code_has_no_finding(tmp_path, text):
    assert findings(tmp_path, text) == ()


def test_sorts_pass_through_exports_and_bindings(tmp_path):
    passing = "%! Copies.\n%@ input taken: relation 2\ncopy(A,B) :- taken(A,B).\n#show copy/2."
    found = findings(tmp_path, "&passing(circles).\n:- copy(C,white), black(C+1).", passing=passing)
    assert {finding.kind for finding in found} == {"needs-square", "unknown-value"}


def test_a_finding_in_the_hints_names_their_file(tmp_path):
    (tmp_path / "mine.hints.lp").write_text("#program lemma.\n:- circles(_,white).")
    (finding,) = findings(tmp_path, "")
    assert (finding.path, finding.line) == (str(tmp_path / "mine.hints.lp"), 2)

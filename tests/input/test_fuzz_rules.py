"""Whatever a rule file holds, it runs or gets an InputError. GRIDRULES_EXAMPLES sets the length of the run."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from gridrules import InputError
from gridrules.base.budget import Budget
from gridrules.engine import tasks
from gridrules.language import literals, parser
from gridrules.language.bundled import board_files, bundled_rules
from gridrules.language.library import Library, UserFile
from gridrules.language.texts import RuleText
from gridrules.model.instance import Instance

# Every construct of the language.
SEED = """%! Shade {black} cells[, {size} of them].
%@ genre Own
%@ clue numbers: numbers 0..8 told
%@ clue top, left: outside as totals
%@ param size: number = 1
%@ param parts: list = [1, 2]
%@ input member: cells = -black
%@ answer black: marks
%@ hidden spare: digits
%@ solver --configuration=trendy
{ black(C) : cell(C) } 3.
{ spare(C,1..2) } 1 :- first(C).
grid(1,C) :- cell(C), not last(C).
kind(a;b). quota(1,0).
near(C,red) :- adj(C,D), member(D), not not black(C), C < D.
strict :- size(N), #count { C : black(C) ; 0 : spare(_,1) } > N, black(C) : numbers(C).
:- totals(O,N), view(O,_,C), black(C), N = 0, 1 { parts(I,_) : kind(I) }.
&reject("the {C:numbers} at {C:cell} is {N}") :- numbers(C,N), N > 5.
&connected(-black) :- strict.
&no_2x2(near(red)).
&per_line(black, count(quota(G))) { G : quota(G,_) } :- not strict.
#heuristic black(C) : cell(C). [1,true]
#show near/2.
#program plain.
:- black(C), numbers(C).
#program lazy.
&unsure(C) :- black(C), numbers(C), not refined(C).
:- black(C), refined(C).
#program lemma.
:- given_black(C), barred_black(C).
"""
PIECES = re.findall(r'"[^"]*"|[%#][!@]?\w*|\w+|:-|\.\.|\s+|.', SEED)
STRAYS = [
    *"()-;|_'\"\\@~*/é\x00\n",
    "not ",
    "-1",
    "()",
    "(1,2)",
    "true",
    '"é"',
    "%*",
    "*%",
    "#defined ",
    "#sum",
    "#inf",
]
WORDS = ["own", "blocks", "sides", "relation 2", "lines", "parts", "pattern", "helper", "board none", "null", "tents"]
PUZZLE = {
    "genre": "own",
    "rows": 2,
    "cols": 2,
    "clues": {"numbers": ["1 .", ". ."]},
    "solution": {"black": ["..", ".#"]},
}


@st.composite
def spoiled_files(draw):
    pieces = PIECES.copy()
    names = [piece for piece in PIECES if piece.isalnum()]
    for _ in range(draw(st.integers(1, 2))):
        start = draw(st.integers(0, len(pieces) - 1))
        # A name in place of a name gets past the parser, and into the linker.
        if pieces[start].isalnum() and draw(st.integers(0, 3)):
            pieces[start] = draw(st.sampled_from(names + WORDS))
        else:
            end = start + draw(st.sampled_from([0, 1, 1, 2, 3, 5]))
            pieces[start:end] = draw(st.lists(st.sampled_from(PIECES) | st.sampled_from(STRAYS), max_size=2))
    return "".join(pieces)


def exercise(text):
    instance = Instance(PUZZLE, "test", None, Library((UserFile("own", "own.lp", text),)))
    return [task(Budget(), instance) for task in (tasks.solve, tasks.check, tasks.export)]


def test_the_seed_is_a_working_genre():
    assert exercise(SEED)[0]["status"] == "multiple"


@settings(max_examples=settings().max_examples * 5)
@given(spoiled_files())
def test_spoiled_rule_files(text):
    try:
        exercise(text)
    except InputError as error:
        assert str(error).isprintable()


def test_reading_printed_text_agrees_with_walking_the_tree(monkeypatch):
    odd = 'p((1,),f(a,(b,c)),-X,|Y|) :- q(X;Y), r((1;2)), not 1 < X < 3, not not s, t("a; b"), X = 1..2, _u(X&1), v\'.'
    rules = [*list(bundled_rules().values())[::6], *board_files()]
    texts = [SEED, odd, *(rule.text for rule in rules)]

    def statements():
        return [parser.parse_rule_file.__wrapped__(RuleText("own", "own.lp", text)).statements for text in texts]

    quick = statements()
    monkeypatch.setattr(parser, "plain_rule", lambda text: None)
    monkeypatch.setattr(literals, "plain_literal", lambda text, negated: None)
    assert statements() == quick

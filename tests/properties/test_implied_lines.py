"""Every `redundant` and `lemma` line follows from the definition: no answer on a small board breaks it alone."""

import re
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from random import Random

import pytest
from hypothesis import settings

import support
from gridrules import InputError
from gridrules.compose.composition import unchecked
from gridrules.compose.plan import QUICK_SECTIONS, Mode
from gridrules.kinds.offers import Wanted
from gridrules.language.bundled import bundled_rules
from gridrules.model.instance import Instance
from gridrules.model.validation import validate
from mutants import GENERATING, purposes
from opinions.cases import LIBRARY
from properties.implied import implied_parts, prove
from properties.samples import COUNTED

RULES = [name for name, rule in bundled_rules().items() if re.search(r"#program (redundant|lemma)", rule.text)]
QUICK_SAMPLE = ("once-per-line", "kakuro", "cave")
_PUZZLES = max(2, settings().max_examples // 15)
_DEFINED = Mode(shortcuts=False)
_SIZES = ((1, 3), (3, 3), (3, 4))
_PARAMETERS = {"number": 2, "list": [1, 2]}


@cache
def _used_by(name):
    return {node.file.name for node in unchecked(LIBRARY, LIBRARY.get(name)).nodes}


def problem_of(data):
    return validate(Instance(data, "test", None, LIBRARY))


def _area(data):
    return data.get("rows", 0) * data.get("cols", 0)


def _counted_hosts(rule):
    """The counted puzzles of the genres that use the rule, the small and solvable ones first."""
    genres = [rule] if rule in COUNTED else [genre for genre in COUNTED if rule in _used_by(genre)]
    puzzles = (data for genre in genres for data in COUNTED[genre])
    return sorted(puzzles, key=lambda data: (data["expect"]["count"] == 0, _area(data) < 9, _area(data)))


def _added_hosts(rule):
    """Where no counted genre uses the rule: a genre of tests/readings, or a rule added to a freely chosen layer."""
    for name in (name for name in [rule, *LIBRARY.names()] if rule in _used_by(name)):
        required = [found for found in LIBRARY.get(name).declarations if found.required]
        entry = {"rule": name} | {found.names[0]: _PARAMETERS.get(found.kind.name) for found in required}
        for base in ([], ["shading"], ["loops"], ["latin"]):
            with suppress(InputError):
                problem_of(data := {"rows": 3, "cols": 3, "rules": [*base, entry]})
                yield data
                break


def _empty_boards(data):
    for rows, cols in _SIZES if "rows" in data else ():
        yield {key: data[key] for key in ("genre", "rules", "params", "board") if key in data} | {
            "rows": rows,
            "cols": cols,
        }


def _offers(problem):
    """Each slot, or else each one that has a clue, may hold any token of its layer, or a small one."""
    for name, layer in problem.composition.with_role("clue").items():
        kind, entries = layer.kind, problem.clues.get(name, {})
        small = [number for number in range(4) if kind.options.low <= number <= kind.options.high]
        tokens = list(dict.fromkeys(entries.values())) or kind.value.candidates(small, Wanted(problem.board, Random(0)))
        if kind.is_switchable and tokens:
            slots = [] if problem.board.blocks else kind.slots(problem.board)
            yield from ((name, slot, tokens) for slot in slots or entries)


def _proofs(data):
    problem = problem_of({key: data[key] for key in data if key not in ("ask", "solution")})
    if any(node.file.sections & QUICK_SECTIONS for node in problem.composition.nodes):
        yield prove(problem, Mode())
    if "reduction" in problem.composition.roots[0].file.sections:
        yield prove(problem, Mode(reduction=True))
    problem = problem_of({key: data[key] for key in data if key not in ("ask", "solution", "given")})
    if any("facts" not in (node.file.assumptions["lemma"] or {"facts"}) for node in problem.composition.nodes):
        yield prove(problem, Mode(), offers=list(_offers(problem)))
    opened = prove(problem, _DEFINED, offers=list(_offers(problem)))
    yield opened if opened.proved or opened.broken else prove(problem, _DEFINED)


@pytest.mark.parametrize(
    "rule", [name if name in QUICK_SAMPLE else pytest.param(name, marks=pytest.mark.long) for name in RULES]
)
def test_no_answer_breaks_an_implied_line_alone(rule):
    file = LIBRARY.get(rule)
    unproved = {file.place(part.line) for part in implied_parts(file)}
    hosts = chain(_counted_hosts(rule), _added_hosts(rule))
    first = list(islice(hosts, _PUZZLES))
    assert first, "no puzzle of tests/counts has this rule, and it cannot be added to a free layer"

    def judge(data):
        for proof in _proofs(data):
            assert not proof.broken, f"{data}: {proof.answer}"
            unproved.difference_update(proof.proved)

    for data in first:
        judge(data)
    for data in _empty_boards(first[0]):
        # Many genres refuse such a size, or a board without clues.
        with suppress(InputError):
            judge(data)
    while unproved and (data := next(hosts, None)):
        judge(data)
    assert unproved == set() or purposes()[rule] == GENERATING


PAIRS = """%! Numbered cells are black, and black cells do not touch.
%@ genre Pairs
%@ clue numbers: numbers
%@ answer black: marks
{ black(C) } :- cell(C).
:- numbers(C), not black(C).
:- adj(A,B), black(A), black(B).
"""


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("#program redundant. :- square(A,B,C,D), 3 { black(A); black(B); black(C); black(D) }.", True),
        ("#program redundant. :- diagonal(A,B), black(A), black(B).", False),
        ("#program lemma. :- last(C), black(C). :- last(C), black(C).", False),
        ("#program redundant. { pick(C) : black(C) }. :- black(_), not pick(_).", True),
        ("#program redundant. { pick(C) : black(C) } 1. :- black(C), not pick(C).", False),
        ("#program lemma. &connected(-black).", False),
    ],
)
def test_the_proof_tells_a_false_line(tmp_path, text, holds):
    rules = support.write_rules(tmp_path, pairs=PAIRS + text)
    proof = prove(validate(support.instance({"genre": "pairs", "rows": 2, "cols": 3}, rules)), Mode())
    assert (bool(proof.proved), bool(proof.broken)) == (holds, not holds)


def test_open_clues_find_a_line_that_suits_one_puzzle(tmp_path):
    rules = support.write_rules(tmp_path, pairs=PAIRS + "#program redundant. :- last(C), numbers(C).")
    data = {"genre": "pairs", "rows": 1, "cols": 3, "clues": {"numbers": ["1 . ."]}}
    problem = validate(support.instance(data, rules))
    assert not prove(problem, _DEFINED).broken
    assert prove(problem, _DEFINED, offers=list(_offers(problem))).broken

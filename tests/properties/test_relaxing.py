"""Relaxing a rule equals leaving it out, in the linker, in `explain` and in `compare --redundant`."""

import random
from contextlib import closing
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import settings

import gridrules
import support
from gridrules import InputError
from gridrules.analysis.compare import comparing
from gridrules.analysis.explain import conflict
from gridrules.analysis.explain.explanation import explanation_of
from gridrules.base.budget import Budget
from gridrules.compose.plan import PLAIN, Mode
from gridrules.engine.facts import form_statements
from gridrules.engine.session import Session
from gridrules.engine.switches import SwitchedSession
from gridrules.language.library import Library
from gridrules.link.program import link
from gridrules.model.subsets import restricted
from gridrules.model.validation import validate
from properties.samples import COUNTED, problem_of

QUICK_SAMPLE = ("sudoku", "masyu", "tents", "kakuro")
_MOST = 200
_MOST_RULES = max(2, settings().max_examples // 7)
each_genre = pytest.mark.parametrize(
    "genre", [name if name in QUICK_SAMPLE else pytest.param(name, marks=pytest.mark.long) for name in COUNTED]
)


class Without(Library):
    """The bundled rules, with the uses `gone` deleted from their files."""

    def __init__(self, gone):
        super().__init__()
        object.__setattr__(self, "gone", gone)
        object.__setattr__(self, "files", {})

    __eq__, __hash__ = object.__eq__, object.__hash__

    def get(self, *arguments, **options):
        file = super().get(*arguments, **options)
        if file not in self.files:
            # What a genre implies, and its quick forms, rest on the rule that goes.
            kept = ("base", "plain")
            uses = tuple(use for use in file.uses if use not in self.gone and use.section in kept)
            statements = tuple(each for each in file.statements if each.section in kept)
            self.files[file] = replace(file, uses=uses, statements=statements)
        return self.files[file]


def left_out(problem, units):
    """The problem with the rules' uses deleted, or None if that is no puzzle."""
    genres, nodes = [each.node for each in problem.composition.units.values() if each.opened], [u.node for u in units]
    uses = {child.use for node in genres for child in node.children if child.node in nodes}
    edited = replace(problem, instance=replace(problem.instance, _library=Without(uses)))
    try:
        rest = validate(restricted(edited, range(len(problem.requests))))
        reads = {name for name, _ in link(rest.composition, rest.situation, PLAIN).reads}
    except InputError:
        return None
    layers = rest.composition.layers
    return replace(rest, clues={name: each for name, each in rest.clues.items() if layers[name].predicate in reads})


def count(problem, most, mode=PLAIN):
    extra = () if mode.relaxed else form_statements(problem)
    with closing(Session(problem, Budget(), mode, extra).models()) as models:
        return sum(1 for _ in islice(models, most))


def count_switched_off(problem, most, units):
    session = SwitchedSession(problem, Budget(), Mode(switched=True))
    with closing(session.models(session.all_but(units))) as models:
        return sum(1 for _ in islice(models, most))


def used_rules(problem):
    """The rules that a genre has by a use, and so can lose."""
    restricting = link(problem.composition, problem.situation, PLAIN).units
    return [unit for unit in problem.composition.units.values() if unit in restricting and not unit.opened]


def smallest(genre, *counts):
    """The genre's smallest counted puzzle that has one of the counts, the first count before the others."""
    puzzles = [data for data in COUNTED[genre] if data["expect"]["count"] in counts]
    puzzles.sort(key=lambda data: (data["expect"]["count"] != counts[0], data.get("rows", 0) * data.get("cols", 0)))
    kept = ({key: data[key] for key in data if key not in ("ask", "solution")} for data in puzzles[:1])
    return [problem_of(data) for data in kept]


def judged_rules(problem, monkeypatch):
    """A seeded sample of the genre's rules. GRIDRULES_EXAMPLES makes it larger."""
    units = [unit for unit in used_rules(problem) if unit.entry is None]
    if len(units) > _MOST_RULES:
        units = random.Random(problem.instance.id).sample(units, _MOST_RULES)
    monkeypatch.setattr(conflict, "restricting_units", lambda _: units)
    monkeypatch.setattr(comparing, "rules_of", lambda *_: {unit: unit for unit in units})
    return units


@each_genre
def test_spare_and_implied_rules_agree_with_leaving_out(genre, monkeypatch):
    for problem in smallest(genre, *range(1, _MOST)):
        units, total = judged_rules(problem, monkeypatch), problem.instance.data["expect"]["count"]
        verdicts = comparing.implied(Budget(), problem.instance)["rules"]
        spare = conflict.spare_rules(problem, Budget()) if total == 1 else None
        for unit, verdict in zip(units, verdicts, strict=True):
            if (rest := left_out(problem, [unit])) is None:
                continue
            is_implied = count(rest, total + 1) == total
            assert spare is None or (unit in spare) == is_implied, unit.name
            if rest.answers.keys() == problem.answers.keys():
                assert verdict.implied == is_implied, unit.name


@each_genre
def test_conflicting_rules_agree_with_leaving_out(genre, monkeypatch):
    for problem in smallest(genre, 0):
        units = judged_rules(problem, monkeypatch)
        needed = [unit for unit in conflict.conflicting_rules(problem, Budget()) if unit in units]
        others = [unit for unit in units if unit not in needed]
        for more in [[], *([unit] for unit in needed)]:
            if rest := left_out(problem, [*others, *more]):
                assert count(rest, 1) == len(more), [unit.name for unit in more]


@pytest.mark.parametrize("genre", ["sudoku", "candles", "antimatter", "shikaku"])
def test_a_witness_is_well_formed_and_breaks_its_rule_alone(genre):
    (instance,) = gridrules.read(f"bundled:{genre}/small")
    verdicts = [each for each in comparing.implied(Budget(), instance)["rules"] if each.witness]
    assert verdicts
    for verdict in verdicts:
        assert list(support.broken(instance.data, verdict.witness)) == [verdict.rule]


def explain(data, rules=()):
    return explanation_of(Budget(), support.instance(data, rules))


def test_a_relaxed_rule_prunes_no_choice():
    data = {"genre": "sudoku", "rows": 2, "cols": 2, "clues": {"regions": ["a a", "b b"]}}
    data |= {"given": {"digits": ["1 2", ". ."]}}
    assert explain(data)["redundant_rules"] == ("sudoku-regions",)
    problem = problem_of(data)
    (latin,) = (unit for unit in used_rules(problem) if unit.name == "latin")
    assert count(problem, 10, Mode(relaxed=frozenset([latin]))) == count_switched_off(problem, 10, [latin]) == 2


def test_a_relaxed_rule_is_not_tied_to_the_layer():
    data = {"genre": "kakuro", "rows": 1, "cols": 1, "rules": ["latin"]}
    assert "latin" not in explain(data)["redundant_rules"]
    problem = problem_of(data)
    latin = used_rules(problem)
    assert count(problem, 20, Mode(relaxed=frozenset(latin))) == count_switched_off(problem, 20, latin) == 9


OWN = {
    "corner": "%! Only the first cell may be black.\n%@ answer black: marks\n{ black(C) } :- first(C).",
    "odd": "%! The last cell is white.\n%@ input black: cells\nbad :- last(C), black(C), not bad.",
    "aside": "%! Mark the black cells.\n%@ input black: cells\n%@ answer more: marks\n{ more(C) } :- cell(C).\n"
    ":- black(C), not more(C).\n:- more(C), not black(C).",
}


@pytest.mark.parametrize(
    ("rules", "given", "field", "names"),
    [
        (["corner"], ". #", "conflict", ["corner"]),
        (["odd", "no-touch"], ". #", "conflict", ["odd"]),
        (["corner", "odd"], "# .", "redundant_rules", ["corner", "odd"]),
        (["corner", "no-2x2"], "# .", "redundant_rules", ["no-2x2"]),
        (["odd", "odd"], "# .", "redundant_rules", ["odd"]),
        (["aside"], "# x", "redundant_rules", ["aside"]),
    ],
)
def test_rules_that_forbid_without_a_constraint_or_add_a_layer(tmp_path, rules, given, field, names):
    data = {"rows": 1, "cols": 2, "rules": ["shading", *rules], "given": {"black": [given]}}
    found = explain(data, support.write_rules(tmp_path, **OWN))[field]
    assert [name for name in (found["rules"] if field == "conflict" else found) if name != "shading"] == names


def test_the_only_rule_that_chooses_is_never_spare():
    data = {"rows": 1, "cols": 1, "rules": ["latin"], "given": {"digits": ["1"]}}
    assert explain(data)["redundant_rules"] == ()


def test_compare_tells_rules_that_say_nothing_without_clues():
    run = support.cli("compare", "-", "--redundant", "--up-to", "3", stdin={"genre": "masyu"})
    for rule in ("white-circles", "black-circles", "visits"):
        assert f"{rule}: says nothing without clues in 'circles'" in run.stdout
    assert "--all-clues" in run.stdout
    tapas = [support.instance({"genre": name, "rows": 2, "cols": 2}) for name in ("tapa", "twilight-tapa")]
    result = comparing.compare(Budget(), *tapas)
    assert (result["relation"], result["empty_layers"]) == ("equivalent", ("tapa",))


def test_a_rule_with_clues_is_not_idle():
    data = {"genre": "masyu", "rows": 2, "cols": 3, "clues": {"circles": [". w .", ". . ."]}}
    result = comparing.implied(Budget(), support.instance(data))
    assert result["empty_layers"] == ()
    assert [verdict.rule for verdict in result["rules"] if verdict.idle] == ["black-circles"]

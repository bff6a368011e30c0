"""What holds for every support times every value, as a clue and as an answer."""

import jsonschema
import pytest

import gridrules
import support
from gridrules.analysis.explain.explanation import explanation_of
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget
from gridrules.board.board import Board
from gridrules.kinds.registry import SUPPORTS, VALUES
from kinds.combinations import BOARD, COMBINATIONS, Combination

each_kind = pytest.mark.parametrize("combination", COMBINATIONS, ids=str)
# Each support and each value once; `--long` runs the rest.
SAMPLE = {Combination(name, value) for name, value in zip([*SUPPORTS] * 2, VALUES, strict=False)}
sampled_kinds = pytest.mark.parametrize(
    "combination",
    [pytest.param(each, id=str(each), marks=() if each in SAMPLE else pytest.mark.long) for each in COMBINATIONS],
)


@each_kind
@pytest.mark.parametrize("role", ["clue", "answer"])
def test_json_and_atoms_convert_both_ways(combination, role):
    kind, board, data = combination.kind(role), Board(3, 3), combination.layer(..., ...)
    entries = kind.read(data, board)
    written = kind.write(entries, board)
    jsonschema.validate(data, kind.schema())
    jsonschema.validate(written, kind.schema())
    assert len(entries) == 2
    assert kind.read(written, board) == entries
    atoms = list(kind.facts(entries, board))
    assert {len(args) for args in atoms} <= set(kind.shapes)
    assert kind.canonical(kind.decode(reversed(atoms), board)) == kind.canonical(entries)


@sampled_kinds
def test_as_a_clue(combination, tmp_path):
    rules = support.write_rules(tmp_path, own=combination.clue_genre())
    puzzle = BOARD | {"clues": {"top": combination.layer(..., ...)}}
    assert (support.count(BOARD, rules), support.count(puzzle, rules)) == (2, 1)
    assert list(support.broken(puzzle, {"black": [". . ."] * 3}, rules)) == ["own"]
    assert len(explanation_of(Budget(), support.instance(puzzle, rules))["redundant"]) == 2
    conflict = explanation_of(Budget(), support.instance(puzzle | {"given": {"black": ["x . .", "...", "..."]}}, rules))
    assert [clue["layer"] for clue in conflict["conflict"]["clues"]] == ["top", "black"]
    template = support.instance(BOARD | {"solution": {"black": ["# . .", "...", "..."]}}, rules)
    if combination.value == "words":
        with pytest.raises(gridrules.InputError, match="must supply 'top'"):
            generated(Budget(), template, 1)
    else:
        made = generated(Budget(), template, 1)
        assert (list(made["clues"]), "given" in made, support.count(made, rules)) == (["top"], False, 1)


@sampled_kinds
def test_as_an_answer(combination, tmp_path):
    rules = support.write_rules(tmp_path, own=combination.answer_genre())
    puzzle, both = BOARD | {"clues": {"top-offer": combination.layer(..., ...)}}, {"top": combination.layer(..., ...)}
    assert len(support.solutions(puzzle, rules)) == 4
    assert support.broken(puzzle, both, rules) == {}
    assert list(support.broken(BOARD | {"clues": {"top-offer": combination.layer(...)}}, both, rules)) == ["own"]
    explained = explanation_of(Budget(), support.instance(puzzle, rules))
    assert len(explained["open"]) + len(explained["open_entries"]) == 2
    if combination.value == "labels":
        with pytest.raises(gridrules.InputError, match="cannot be given"):
            support.count(puzzle | {"given": both}, rules)
        return
    assert support.count(puzzle | {"given": {"top": combination.layer(...)}}, rules) == 2
    (found,) = support.solve(puzzle | {"given": {"top": combination.layer("x", ...)}}, rules)["solutions"]
    assert len(combination.kind("answer").read(found["top"], Board(3, 3))) == 1
    made = generated(Budget(), support.instance(puzzle, rules), 1)
    assert support.solutions(made, rules) == {support.key(made["solution"])}

"""Explanations against the definitions in the manual, by editing the instance and listing its solutions."""

import copy
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gridrules
import support
from gridrules.api.explaining import EXPLAIN
from gridrules.base.budget import Budget
from oracle import Grid, tokens


def explain(data):
    return EXPLAIN.task(Budget(), support.instance(data))


def section(data, clue):
    return "given" if clue.get("given", clue["layer"] in data.get("given", {})) else "clues"


def edited(data, clues):
    """The instance with each clue set to its `token`, or removed."""
    data = copy.deepcopy(data)
    for clue in clues:
        layers = data.setdefault(section(data, clue), {})
        if "at" in clue:
            empty = Grid(data["rows"], data["cols"]).layer({})
            rows = [row.split() for row in layers.get(clue["layer"], empty)]
            rows[clue["at"][0] - 1][clue["at"][1] - 1] = clue.get("token", ".")
            layers[clue["layer"]] = [" ".join(row) for row in rows]
        else:
            size = data["cols" if clue["layer"] in ("top", "bottom") else "rows"]
            layers.setdefault(clue["layer"], [None] * size)[clue["index"]] = clue.get("token")
    return data


def all_clues(data):
    for name, layer in (data["clues"] | data["given"]).items():
        for row, item in enumerate(layer):
            if isinstance(item, str):
                yield from ({"layer": name, "at": [row + 1, c]} for c, t in enumerate(item.split(), 1) if t != ".")
            elif item is not None:
                yield {"layer": name, "index": row}


def open_cells(data):
    solutions = [json.loads(text) for text in support.solutions(data)]
    seen = {}
    for solution in solutions:
        for name, layer in solution.items():
            for r, row in enumerate(layer, 1):
                for c, token in enumerate(row.split(), 1):
                    seen.setdefault((name, r, c), set()).add(token)
    return sorted({(r, c) for (_, r, c), found in seen.items() if len(found) > 1})


READERS = {"line-counts": "top", "mine-clues": "numbers"}


def with_rules(data, rules):
    clues = {layer: data["clues"][layer] for rule, layer in READERS.items() if rule in rules}
    return data | {"rules": rules, "clues": clues}


@pytest.mark.parametrize("most", [1, 2, 4])
@given(data=st.data())
def test_each_verdict_is_explained_truly(data, most):
    grid = Grid(3, 3)
    top = data.draw(st.lists(st.sampled_from([1, 2, None]), min_size=3, max_size=3))
    clues = {"numbers": grid.layer(data.draw(tokens(grid, [2, 1, 3], most))), "top": top}
    marks = {"black": grid.layer(data.draw(tokens(grid, "#x", most)))}
    puzzle = grid.instance("ghost-train", [*READERS, "black-connected", "no-2x2"], clues, given=marks)
    result = explain(puzzle)
    assert result["status"] == ("none", "unique", "multiple")[min(support.count(puzzle), 2)]
    if result["status"] == "none":
        rules, clues = result["conflict"]["rules"], result["conflict"]["clues"]
        core = edited(puzzle, [clue for clue in all_clues(puzzle) if clue not in clues])
        assert support.count(with_rules(core, rules)) == 0
        assert all(support.count(edited(core, [clue])) for clue in clues)
        assert all(support.count(with_rules(core, [r for r in rules if r != rule])) for rule in rules)
        assert list(result["culprits"]) == [clue for clue in clues if support.count(edited(puzzle, [clue]))]
    elif result["status"] == "unique":
        spare = [clue for clue in all_clues(puzzle) if support.count(edited(puzzle, [clue])) == 1]
        assert sorted(map(str, result["redundant"])) == sorted(map(str, spare))
        rest = {rule: [r for r in puzzle["rules"] if r != rule] for rule in puzzle["rules"]}
        assert list(result["redundant_rules"]) == [r for r in rest if support.count(with_rules(puzzle, rest[r])) == 1]
    else:
        assert list(result["open"]) == open_cells(puzzle)
        assert support.solutions(edited(puzzle, result["further"])) == {support.key(result["solution"])}


def test_a_spare_clue_and_a_spare_rule():
    clues, marks = {"top": [1, 0]}, {"black": ["# ."]}
    result = explain(Grid(1, 2).instance("ghost-train", ["line-counts", "no-touch"], clues, given=marks))
    assert result["redundant"] == (
        {"layer": "top", "index": 0},
        {"layer": "top", "index": 1},
        {"layer": "black", "at": [1, 1]},
    )
    assert result["redundant_rules"] == ("line-counts", "no-touch")


def test_the_rules_alone_can_conflict():
    result = explain({"genre": "star-battle", "rows": 3, "cols": 3, "params": {"stars": 1}})
    assert result["conflict"] == {"rules": ["per-line", "no-touch"], "clues": []}
    assert "rules alone" in result["text"]


@pytest.mark.parametrize(
    "data",
    [
        {
            "genre": "ghost-train",
            "rows": 3,
            "cols": 3,
            "rules": ["no-adjacent"],
            "given": {"black": ["x . .", ". . .", ". . ."]},
        },
        {"genre": "simple-loop", "rows": 4, "cols": 6},
        {"genre": "skyscrapers", "rows": 4, "cols": 4, "clues": {"top": [1, None, None, None]}},
        {
            "genre": "shikaku",
            "rows": 4,
            "cols": 5,
            "clues": {"numbers": ["1 . ? . ?", ". ? . . .", "? . . ? .", ". . ? . 1"]},
        },
    ],
    ids=lambda data: data["genre"],
)
def test_open_cells_among_more_solutions_than_are_listed(data):
    assert support.count(data) > 30
    assert list(explain(data)["open"]) == open_cells(data)


def test_further_clues_are_the_genres_own():
    result = explain({"genre": "skyscrapers", "rows": 4, "cols": 4})
    assert not any(clue["given"] for clue in result["further"])


def test_taking_a_dot_away_can_lose_the_solution():
    clues = {"words": ["AAB"], "dots": [[1, 1.5]]}
    assert explain({"genre": "letter-pairs", "rows": 1, "cols": 3, "clues": clues})["redundant"] == ()


def test_the_result_draws_itself_and_prints_as_json():
    puzzle = gridrules.Puzzle(
        {"genre": "masyu", "rows": 3, "cols": 3, "clues": {"circles": ["w . .", ". . .", ". . b"]}}
    )
    result = gridrules.explain(puzzle)
    assert result.to_json()["conflict"]["clues"] == [{"layer": "circles", "at": [1, 1]}]
    assert "The marked clues conflict" in gridrules.draw(result).svg


def test_the_spare_clues_among_many_are_those_without_which_it_stays_unique():
    # In a single row, a clue between two mines is the only one that sees them, and one in a run of zeros is spare.
    row = " ".join(["0 0 0 0 0 1 . 2 . 2 . 1"] * 14).split()

    def puzzle(tokens):
        return {"genre": "minesweeper", "rows": 1, "cols": len(tokens), "clues": {"numbers": [" ".join(tokens)]}}

    clued = [index for index, token in enumerate(row) if token != "."]
    spare = [index for index in clued if support.count(puzzle([*row[:index], ".", *row[index + 1 :]])) == 1]
    assert 0 < len(spare) < len(clued) > 100
    found = explain(puzzle(row))["redundant"]
    assert [clue["at"][1] - 1 for clue in found] == spare

"""The generator's promises, on small boards."""

import pytest

import gridrules
import support
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget

CANDLES = {"genre": "candles", "rows": 5, "cols": 5}


def generate(template, seed=1, rules_path=(), **options):
    puzzle = generated(Budget(), support.instance(template, rules_path), seed, **options)
    assert support.solutions(puzzle, rules_path, plain=True) == {support.key(puzzle["solution"])}
    return puzzle


def filled(layer):
    return {(r, c): token for r, row in enumerate(layer, 1) for c, token in enumerate(row.split(), 1) if token != "."}


def test_a_seed_repeats_in_another_process_and_other_seeds_vary():
    runs = [
        support.cli("generate", "--genre", "masyu", "--rows", 6, "--seed", 7, "--count", 3, "--jobs", n) for n in (1, 2)
    ]
    assert runs[0].stdout == runs[1].stdout
    assert len({support.key(puzzle["solution"]) for puzzle in support.json_lines(runs[0].stdout)}) == 3


@pytest.mark.parametrize("genre", ["candles", "masyu", "tapa", "nurikabe"])
def test_every_clue_is_needed_and_nothing_is_given(genre):
    puzzle = generate({"genre": genre, "rows": 5, "cols": 6})
    assert "given" not in puzzle
    assert puzzle["meta"]["minimal"]
    assert gridrules.explain(gridrules.Puzzle(puzzle)).redundant == ()


@pytest.mark.parametrize(
    ("symmetry", "move"),
    [
        ("rotational", lambda r, c: (6 - r, 6 - c)),
        ("quarter", lambda r, c: (c, 6 - r)),
        ("left-right", lambda r, c: (r, 6 - c)),
        ("diagonal", lambda r, c: (c, r)),
    ],
)
def test_symmetry(symmetry, move):
    cells = set(filled(generate(CANDLES, symmetry=symmetry)["clues"]["numbers"]))
    assert cells == {move(*cell) for cell in cells}


def test_given_cells_are_symmetric_too():
    cells = set(filled(generate({"genre": "sudoku", "rows": 4, "cols": 4}, symmetry="rotational")["given"]["digits"]))
    assert cells == {(5 - r, 5 - c) for r, c in cells}


def test_the_template_keeps_its_solution_and_its_clues():
    first = generate(CANDLES)
    kept = [first["clues"]["numbers"][0], *[". . . . ."] * 4]
    second = generate(CANDLES | {"solution": first["solution"], "clues": {"numbers": kept}}, seed=2)
    assert second["solution"] == first["solution"]
    assert filled(kept).items() <= filled(second["clues"]["numbers"]).items()


def test_hidden_numbers_are_those_that_are_not_needed():
    puzzle = generate({"genre": "bonsan", "rows": 5, "cols": 5})
    numbers = filled(puzzle["clues"]["numbers"])
    told = [cell for cell, token in numbers.items() if token != "?"]
    assert 0 < len(told) < len(numbers)
    for cell in told:
        looser = numbers | {cell: "?"}
        rows = [" ".join(looser.get((r, c), ".") for c in range(1, 6)) for r in range(1, 6)]
        assert support.solve(puzzle | {"clues": puzzle["clues"] | {"numbers": rows}})["status"] == "multiple"


def test_only_a_layer_with_question_marks_can_be_hidden(tmp_path):
    (tmp_path / "mine.lp").write_text("%@ genre Mine\n%@ clue boxes: marks\n%@ setter boxes: hide\n&yajisan_sokoban.")
    with pytest.raises(gridrules.RuleError, match=r"mine.lp:3: 'boxes' has no `\?`"):
        generate({"genre": "mine", "rows": 3, "cols": 3}, rules_path=[tmp_path])


def test_clues_stand_only_in_the_allowed_cells():
    mask = ["# # # # #", ". . . . .", "# # # # #", ". . . . .", "# # # # #"]
    puzzle = generate(CANDLES | {"clue-cells": mask})
    layers = [*puzzle["clues"].values(), *puzzle.get("given", {}).values()]
    assert {cell for layer in layers for cell in filled(layer)} <= set(filled(mask))


def test_fixed_regions_stay_and_cells_are_given_where_clues_cannot_do_it():
    regions = ["a a a a", "b b b b", "c c c c", "d d d d"]
    puzzle = generate(
        {"genre": "star-battle", "rows": 4, "cols": 4, "params": {"stars": 1}, "clues": {"regions": regions}}
    )
    assert puzzle["clues"] == {"regions": regions}
    assert len(filled(puzzle["given"]["stars"])) == 1


def test_regions_are_made_where_the_genre_needs_them():
    puzzle = generate({"genre": "star-battle", "rows": 6, "cols": 6, "params": {"stars": 1}})
    assert (len(set(filled(puzzle["clues"]["regions"]).values())), "given" in puzzle) == (6, False)


def test_a_mix_gets_the_clues_of_its_rules():
    puzzle = generate(
        {"genre": "ghost-train", "rows": 5, "cols": 5, "rules": ["coral-clues", "mine-clues", "black-connected"]}
    )
    assert "given" not in puzzle
    assert set(puzzle["clues"]) <= {"top-runs", "left-runs", "numbers"}


def test_a_users_layout_is_drawn_first(tmp_path):
    frame = "%@ helper\n%@ clue blocks: blocks\n#program setter.\nblocks(1001)."
    mine = "%@ genre Mine\n%@ clue blocks: blocks\n%@ setter blocks: keep\n&minesweeper.\n#program layout.\n&frame."
    puzzle = generate(
        {"genre": "mine", "rows": 4, "cols": 4}, rules_path=support.write_rules(tmp_path, frame=frame, mine=mine)
    )
    assert filled(puzzle["clues"]["blocks"]) == {(1, 1): "#"}


@pytest.mark.parametrize(
    ("template", "options", "message"),
    [
        ({"genre": "masyu", "rows": 1, "cols": 5}, {}, "any solution"),
        ({"genre": "letter-pairs", "rows": 2, "cols": 2}, {}, "must supply 'words'"),
        (CANDLES | {"solution": {"digits": ["1 . . . ."] * 5}}, {}, "its solution"),
        (CANDLES | {"clue-cells": ["#"]}, {}, "clue-cells: has 1 row"),
        (CANDLES | {"cols": 4}, {"symmetry": "quarter"}, "as many rows as columns"),
        (CANDLES, {"symmetry": "rotationl"}, "did you mean 'rotational'"),
    ],
)
def test_a_template_that_cannot_work_says_why(template, options, message):
    with pytest.raises(gridrules.InputError, match=message):
        generate(template, **options)


def test_a_time_limit_prints_no_puzzle():
    done = support.cli("generate", "--genre", "nurikabe", "--rows", 60, "--seed", 1, "--timeout", 0.3)
    assert (done.returncode, done.stdout, "time limit" in done.stderr) == (3, "", True)


def test_a_chosen_solution_comes_before_the_genres_taste(tmp_path):
    rules = support.write_rules(
        tmp_path, mine="%@ genre Mine\n%@ answer black: marks\n&minesweeper.\n#program setter.\n:- black(1001)."
    )
    solution = {"black": ["# . .", ". . .", ". . ."]}
    assert (
        generate({"genre": "mine", "rows": 3, "cols": 3, "solution": solution}, rules_path=rules)["solution"]
        == solution
    )


def test_a_template_without_a_size_has_the_usual_one(tmp_path):
    rules = support.write_rules(tmp_path, mine="%@ genre Mine\n%@ size 2x3\n&minesweeper.")
    puzzle = generate({"genre": "mine"}, rules_path=rules)
    assert (puzzle["rows"], puzzle["cols"]) == (2, 3)


def test_a_hint_for_one_side_spares_the_others_of_a_bound_predicate(tmp_path):
    (tmp_path / "bound-sides.lp").write_text(
        "%! Shade.\n%@ genre Bound Sides\n%@ clue top-dark, right-dark: outside as dark\n%@ answer black: marks\n"
        "&shading.\n&line_counts(black, sides(dark)).\n"
    )
    template = {"genre": "bound-sides", "rows": 1, "cols": 3}
    assert list(generate(template, rules_path=[tmp_path])["clues"]) == ["top-dark"]

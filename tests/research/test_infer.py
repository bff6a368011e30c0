from itertools import combinations
from random import Random

import pytest

import gridrules
import support
from gridrules import InputError, Puzzle
from gridrules.analysis.infer import inference
from gridrules.base.budget import Budget

# Each candidate, and the clue layers that only it reads.
POOL = [
    ("mine-clues", {"numbers": [". . .", ". . .", "1 . ."]}),
    ("line-counts", {"top": [None, 1, None], "left": [1, None, None]}),
    ("tapa-clues", {"tapa": [". . .", ". . 2", ". . ."]}),
    *((name, {}) for name in ("black-connected", "white-connected", "white-loop", "distinct-shapes", "long-loop")),
    *((name, {}) for name in ("paired", "two-colours", "odd-cycle", "rim-only", "covered")),
    ({"rule": "group-sizes", "sizes": [1, 2]}, {}),
]


def puzzle(candidates, **fields):
    clues = {name: layer for _, own in candidates for name, layer in own.items()}
    return {
        "genre": "ghost-train",
        "rows": 3,
        "cols": 3,
        "rules": [rule for rule, _ in candidates],
        "clues": clues,
    } | fields


def inferred(data, rules=()):
    return inference.infer(Budget(), support.instance(data, rules))


def is_unique(data, rules):
    try:
        return support.solve(data, rules)["status"] == "unique"
    except InputError:
        return False


def test_subsets_agree_with_solving_each(own_rules):
    random, total = Random(3), 0
    for turn in range(12):
        candidates = random.sample(POOL, 4) + [("white-loop", {})] * (turn % 2 == 0)
        if ("long-loop", {}) in candidates and turn % 2:
            candidates.append(("white-loop", {}))
        given = {"black": [" ".join(random.choices(".#x", (6, 1, 2), k=3)) for _ in range(3)]}
        subsets = (subset for size in range(6) for subset in combinations(range(len(candidates)), size))
        expected = [s for s in subsets if is_unique(puzzle([candidates[i] for i in s], given=given), own_rules)]
        result = inferred(puzzle(candidates, given=given), own_rules)
        assert (list(result["subsets"]), result["undecided"], result["complete"]) == (expected, (), True)
        total += len(expected)
    assert total > 20


def bare(rules, rows, cols, **fields):
    return {"genre": "ghost-train", "rows": rows, "cols": cols, "rules": rules, **fields}


def test_a_layer_that_a_candidate_adds_can_undo_uniqueness():
    # An all-white 3×4 board has two loops.
    assert inferred(bare(["white-loop"], 3, 4, given={"black": ["x x x x"] * 3}))["subsets"] == ((),)


@pytest.mark.parametrize("sizes", [[1], [2], [3], [1, 2], [2, 2]], ids=str)
@pytest.mark.parametrize("cols", [3, 4])
def test_candidates_that_share_a_helper_are_switched_apart(sizes, cols):
    rules = [{"rule": "group-sizes", "sizes": sizes}, "white-loop", "distinct-shapes"]
    rows = ["# " + " ".join("." * (cols - 1)), " ".join("x" * cols), " ".join("x" * cols)]
    subsets = (subset for size in range(4) for subset in combinations(range(3), size))
    expected = [s for s in subsets if is_unique(bare([rules[i] for i in s], 3, cols, given={"black": rows}), ())]
    assert list(inferred(bare(rules, 3, cols, given={"black": rows}))["subsets"]) == expected


def test_given_and_blocks_that_only_an_unchosen_rule_reads_are_ignored():
    given = {"black": ["x x", "x x"], "lines": ["es .", ". ."]}
    assert inferred(bare(["white-loop"], 2, 2, given=given))["subsets"] == ((), (0,))
    blocked = bare(["blocks"], 1, 2, clues={"blocks": ["# ."]}, given={"black": [". #"]})
    assert inferred(blocked)["subsets"] == ((0,),)


def test_without_a_genre_a_subset_must_choose_its_answer():
    data = {"rows": 1, "cols": 2, "rules": ["shading", "no-adjacent"], "given": {"black": ["# ."]}}
    assert inferred(data)["subsets"] == ((0, 1),)


def test_the_candidates_that_a_solution_obeys(own_rules):
    rules = ["black-connected", "white-loop", "paired", "long-loop", "no-2x2"]
    ring, corner = {"black": [". . .", ". # .", ". . ."]}, {"black": ["# # #", "# . .", "# . ."]}
    assert inferred(bare(rules, 3, 3, solution=ring), own_rules)["obeyed"] == (0, 1, 3, 4)
    assert inferred(bare(rules, 3, 3, solution=corner), own_rules)["obeyed"] == (0, 1, 4)
    wrong_loop = ring | {"lines": ["es sw .", "ne nw .", ". . ."]}
    assert inferred(bare(rules, 3, 3, solution=wrong_loop), own_rules)["obeyed"] == (0, 4)
    with pytest.raises(InputError, match="solution: there is no answer layer 'blak'"):
        inferred(bare(rules, 3, 3, solution={"blak": ring["black"]}), own_rules)


def test_a_limit_leaves_the_hard_subsets_undecided(own_rules):
    data = bare(["pigeons", "no-adjacent"], 1, 2, given={"black": [". #"]})
    result = gridrules.infer(Puzzle(data, rules_path=own_rules), timeout=2)
    assert (result.status, result.complete, result.exit_status) == ("timeout", False, 3)
    assert {(0,), (0, 1)} <= set(result.undecided)
    assert (1,) in result.subsets + result.undecided
    assert set(result.subsets) <= {(1,)}


def test_too_many_candidates_are_refused():
    with pytest.raises(InputError, match="21 candidates, but the limit is 20"):
        inferred(bare(["no-2x2"] * 21, 2, 2))


def test_the_command():
    data = bare(["no-adjacent", "black-connected"], 1, 2, given={"black": ["# ."]}, solution={"black": ["# #"]})
    run = support.cli("infer", "-", "--json", "--jobs", 1, stdin=[data, data | {"rows": 0}])
    good, bad = support.json_lines(run.stdout)
    assert (good["subsets"], good["complete"], good["obeyed"]) == ([[0], [0, 1]], True, [1])
    assert (bad["status"], run.returncode) == ("error", 2)
    assert "   1  black-connected\n  unique: [0]\n" in support.cli("infer", "-", stdin=data).stdout

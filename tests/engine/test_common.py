"""Common elements come from a finished proof, not from the solutions that were seen."""

import gridrules
import support
from cli.harness import MULTIPLE, NONE, RULES


def test_billions_of_solutions_are_not_enumerated():
    data = MULTIPLE | {"rows": 8, "cols": 8, "rules": ["line-counts"], "clues": {"left": [8, *[None] * 7]}}
    result = support.common(data | {"given": {"black": ["#.......", *["........"] * 7]}})
    assert (result["status"], result["elements"]) == ("multiple", 7)
    assert result["common"] == {"black": [". # # # # # # #", *[". . . . . . . ."] * 7]}


def test_a_puzzle_without_solutions_has_empty_layers():
    assert support.common(NONE) == {"status": "none", "common": {"black": [". ."]}, "elements": 0}


def test_an_unfinished_proof_names_no_element(tmp_path):
    rules = support.write_rules(tmp_path, pigeons=RULES["pigeons"].replace(" black(C)", " not black(C)"))
    puzzle = gridrules.Puzzle(MULTIPLE | {"cols": 4, "rules": ["pigeons"], "ask": "common"}, rules_path=rules)
    for command in (gridrules.common, gridrules.solve):
        result = command(puzzle, timeout=0.5)
        assert (result.status, result.common, result.elements, result.exit_status) == ("timeout", None, None, 3)

"""The command test."""

import pytest

import gridrules
import support
from cli.harness import MULTIPLE, NONE, UNIQUE, run, run_on, save

FORCED = MULTIPLE | {"rules": ["line-counts"], "clues": {"top": [1, None]}}


def verify(data, rules_path=()):
    return gridrules.verify(gridrules.Puzzle(data, rules_path=rules_path))


@pytest.mark.parametrize(
    "data",
    [
        UNIQUE | {"solution": {"black": ["#."]}, "expect": {"count": "1"}},
        MULTIPLE | {"solution": {"black": ["# #"]}},
        MULTIPLE | {"expect": {"count": 4}},
        NONE | {"expect": {"count": 0}},
        FORCED | {"expect": {"common": {"black": ["# ."]}, "elements": 1}},
        {"genre": "shikaku", "rows": 1, "cols": 2, "clues": {"numbers": ["1 1"]}, "solution": {"parts": ["b a"]}},
    ],
)
def test_true_expectations_pass(data):
    result = verify(data)
    assert (result.status, result.failures, result.exit_status) == ("passed", (), 0)


@pytest.mark.parametrize(
    ("data", "failure"),
    [
        (FORCED | {"solution": {"black": [". ."]}}, "solution: breaks 'line-counts'"),
        (MULTIPLE | {"expect": {"count": 1}}, "count: expected 1 solution, but found more than 2"),
        (MULTIPLE | {"expect": {"count": 3}}, "count: expected 3 solutions, but found more than 3"),
        (MULTIPLE | {"expect": {"count": 10**10}}, "count: expected 10000000000 solutions, but found 4"),
        (UNIQUE | {"expect": {"count": 0}}, "count: expected 0 solutions, but found 1"),
        (FORCED | {"expect": {"elements": 0}}, "elements: expected 0, but found 1"),
        (
            FORCED | {"expect": {"common": {"black": ["# #"]}}},
            "common: black: row 1, column 2: expected #, but found no",
        ),
    ],
)
def test_false_expectations_fail(data, failure):
    result = verify(data)
    assert (result.status, result.exit_status, len(result.failures)) == ("failed", 1, 1)
    assert result.failures[0].startswith(failure)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "nothing to test"),
        ({"expect": {}}, "nothing to test"),
        ({"expect": {"count": None}}, "nothing to test"),
        ({"expect": {"cuont": 1}, "solution": {"black": ["# ."]}}, "expect: unknown key 'cuont'; did you mean 'count'"),
        ({"expect": {"count": True}}, "expect: count: true is not a whole number"),
        ({"expect": 1}, "expect: expected an object"),
        ({"expect": {"common": {"blak": ["# ."]}}}, "expect: common: there is no answer layer 'blak'"),
    ],
)
def test_nothing_passes_silently(fields, message):
    with pytest.raises(gridrules.InputError, match=message):
        verify(UNIQUE | fields)


@pytest.mark.parametrize(("lemma", "found"), [(":- cell(C).", "finds none"), (":- black(C).", "finds only another")])
def test_a_shortcut_that_drops_the_solution_is_found(tmp_path, lemma, found):
    rules = support.write_rules(tmp_path, hasty=f"%! Any.\n%@ answer black: marks\n#program lemma.\n{lemma}")
    (failure,) = verify(MULTIPLE | {"rules": ["hasty"], "solution": {"black": ["# #"]}}, rules).failures
    assert found in failure


def test_the_command_lists_failures(tmp_path):
    puzzles = [MULTIPLE | {"id": name, "expect": {"count": count}} for name, count in (("good", 4), ("bad", 5))]
    ran = run("test", save(tmp_path, *puzzles), "--jobs", 1)
    assert ran.status == 1
    assert "bad: failed" in ran.out
    assert "  count: expected 5 solutions, but found 4\n" in ran.out
    assert run_on(tmp_path, "test", puzzles).each("status") == ["passed", "failed"]

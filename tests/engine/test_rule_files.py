"""Several rules in one file, hints beside it, and other names."""

import pytest

import gridrules
import support

GENRE = """%@ genre Corners  % a comment
%@ also Four Corners
&shading.
&first_black.

%@ rule first-black
%! The first cell is black.
%@ input member: cells = black
:- first(C), not member(C).
"""
PUZZLE = {"genre": "corners", "rows": 1, "cols": 2}


def test_a_rule_inside_a_file_serves_that_file_and_instances(tmp_path):
    rules = support.write_rules(tmp_path, corners=GENRE)
    assert support.count(PUZZLE, rules) == 2
    assert support.count(PUZZLE | {"genre": "ghost-train", "rules": ["first-black"]}, rules) == 2
    assert support.broken(PUZZLE, {"black": [". ."]}, rules) == {"first-black": [[1, 1]]}


@pytest.mark.parametrize("name", ["Four Corners", "fourcorners", "four_corners"])
def test_another_name_means_the_genre(tmp_path, name):
    rules = support.write_rules(tmp_path, corners=GENRE)
    assert gridrules.Puzzle(PUZZLE | {"genre": name}, rules_path=rules).to_json()["genre"] == "corners"


def test_hints_join_their_rule_and_keep_their_own_lines(tmp_path):
    rules = support.write_rules(tmp_path, corners=GENRE)
    hints = tmp_path / "corners.hints.lp"
    hints.write_text("%@ size 2x2\n\n%@ rule first-black\n#program redundant.\n:- missing(1).\n")
    with pytest.raises(gridrules.RuleError, match=r"corners\.hints\.lp:5: missing/1"):
        support.count(PUZZLE, rules)
    hints.write_text("%@ rule last-black\n%@ size 2x2\n")
    with pytest.raises(gridrules.RuleError, match="has no such rule"):
        support.count(PUZZLE, rules)


def test_two_files_may_each_have_a_rule_of_one_name(tmp_path):
    other = GENRE.replace("not member(C)", "cell(C)").replace("Corners", "Other")
    rules = support.write_rules(tmp_path, corners=GENRE, other=other)
    assert [support.count(PUZZLE | {"genre": name}, rules) for name in ("corners", "other")] == [2, 0]
    with pytest.raises(gridrules.RuleError, match="has a rule named 'first-black' too"):
        support.count(PUZZLE | {"rules": ["first-black"]}, rules)


@pytest.mark.parametrize(("assumptions", "counts"), [("", [0, 4]), ("(planar)", [0, 0]), ("(square, facts)", [0, 4])])
def test_a_lemma_is_linked_where_its_assumptions_hold(tmp_path, assumptions, counts):
    rules = support.write_rules(tmp_path, corners=f"%@ genre C\n&shading.\n#program lemma{assumptions}.\n:- cell(C).")
    assert [support.count(PUZZLE | {"board": board}, rules) for board in ("square", "hex")] == counts

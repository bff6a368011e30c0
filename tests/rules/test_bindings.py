"""A rule away from its home genre holds, or its binding is refused."""

import pytest

import support
from gridrules import InputError, RuleError

MIXES = {data["id"]: data for data in support.json_lines((support.ROOT / "tests/rules/mixes.jsonl").read_text("utf-8"))}
MEANINGLESS = ["winding-numbers-on-lines", "alternating-regions-symbols"]


@pytest.mark.parametrize("name", [name for name in MIXES if name not in MEANINGLESS])
def test_a_rule_does_not_assume_its_home_genre(name):
    assert support.count(MIXES[name]) == support.count(MIXES[name], plain=True) == MIXES[name]["expect"]["count"]


@pytest.mark.parametrize("name", MEANINGLESS)
def test_an_input_that_no_layer_can_be(name):
    with pytest.raises(InputError, match="needs a predicate that a rule file derives"):
        support.count(MIXES[name])


@pytest.mark.parametrize(
    ("genre", "entry", "message"),
    [
        ("ghost-train", {"rule": "no-equal-touch", "layer": "black"}, "needs a predicate with 2 argument"),
        ("ghost-train", {"rule": "distinct-lines", "layer": "black"}, "needs a predicate with 2 argument"),
        ("simple-loop", {"rule": "distinct-lines", "layer": "lines"}, "needs a value in each cell"),
        ("tapa", {"rule": "no-equal-touch", "layer": "tapa"}, "needs a value in each cell"),
        ("sudoku", {"rule": "distinct-dominoes", "layer": "digits"}, "needs pairs of neighbours"),
        ("kagami", {"rule": "masyu", "layers": {"circles": "mirrors"}}, "needs the symbols w b"),
        ("akari", {"rule": "no-adjacent", "layer": "blocks"}, "which blocks are not"),
        ("akari", {"rule": "connected", "layer": "numbers"}, "which blocks are not"),
        ("yajilin", {"rule": "one-line", "layers": {"sure": "-black"}}, "that a rule file derives"),
    ],
)
def test_a_binding_that_would_forbid_nothing(genre, entry, message):
    with pytest.raises(InputError, match=message):
        support.count({"genre": genre, "rows": 4, "cols": 4, "rules": [entry]})


def test_symbols_that_the_layer_has():
    """Two rows have no room for a black circle, and white ones need a third column."""
    entry = {"rule": "masyu", "layers": {"circles": "circles"}}
    assert support.count({"genre": "antimatter", "rows": 2, "cols": 2, "rules": [entry]}) == 1


def test_a_users_rule_may_read_blocks(tmp_path):
    rules = support.write_rules(tmp_path, own="%@ input walls: cells\n%@ answer black: marks\n:- walls(_), black(_).")
    data = {"genre": "hexamine", "rows": 1, "cols": 3, "clues": {"blocks": ["# . ."]}}
    assert support.count(data) == 2
    assert support.count(data | {"rules": [{"rule": "own", "layer": "blocks"}]}, rules) == 1


def test_what_a_rule_requires_another_ensures(tmp_path):
    rules = support.write_rules(tmp_path, own="%@ input lines: lines\n%@ requires lines: closed\n:- not lines(1001).")
    assert support.count({"genre": "masyu", "rows": 2, "cols": 3, "rules": ["own"]}, rules) == 2
    with pytest.raises(InputError, match="'own' needs the layer 'lines' to be closed, and no rule here ensures"):
        support.count({"genre": "arukone", "rows": 2, "cols": 3, "rules": ["own"]}, rules)


def test_a_guarded_rule_ensures_nothing(tmp_path):
    genre = "%@ genre Maybe\n%@ answer lines: lines\n{ lines(A,B) } :- edge(A,B).\n&closed_lines :- lines(1001).\n&own."
    rules = support.write_rules(tmp_path, maybe=genre, own="%@ input lines: lines\n%@ requires lines: closed")
    with pytest.raises(InputError, match="no rule here ensures"):
        support.count({"genre": "maybe", "rows": 2, "cols": 2}, rules)


def test_a_requirement_names_a_declaration(tmp_path):
    rules = support.write_rules(tmp_path, own="%@ input lines: lines\n%@ requires line: closed")
    with pytest.raises(RuleError, match=r"own\.lp:2: 'line' is not declared; did you mean 'lines'"):
        support.count({"genre": "masyu", "rows": 2, "cols": 2, "rules": ["own"]}, rules)


def test_a_shortcut_holds_where_its_assumptions_do(tmp_path):
    """The shortcut is wrong on purpose, to show where it is linked."""
    text = (
        "%@ genre Own\n&shading.\n%@ answer black: marks\n#program plain.\n:- black(_).\n#program shortcut{}.\nunused."
    )
    rules = support.write_rules(tmp_path, named=text.format("(square)"), bare=text.format(""))
    data = {"rows": 1, "cols": 2, "rules": ["blocks"], "clues": {"blocks": ["# ."]}}
    assert [support.count(data | {"genre": genre}, rules) for genre in ("named", "bare")] == [2, 1]
    assert support.count(data | {"genre": "named", "board": "hex"}, rules) == 1

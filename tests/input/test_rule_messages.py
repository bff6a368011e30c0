"""A mistake in a rule file is told by its cause and its line."""

import pytest

import support
from gridrules import InputError

HEAD = "%! A rule.\n%@ genre Mine\n%@ answer black: marks\n&shading.\n"
PAIRED = "%! Paired.\n%@ input one: cells\n%@ input other: cells = lines\n:- one(C), other(C)."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("&paired(black).", r"mine.lp:5: the input 'other' of 'paired' is not bound.*add `other\(PREDICATE\)`"),
        ("%@ clue tubes: lines", "mine.lp:5: 'lines' is a kind of answer"),
        ("not &connected(black).", "mine.lp:5: a use .* cannot be negated"),
        ("-&connected(black).", "mine.lp:5: a use .* cannot be negated"),
        (":- not &connected(black).", "mine.lp:5: a use .* can only stand as the head"),
        ("{ &connected(black) }.", "mine.lp:5: a use .* statement of its own"),
        ("&shading\n&connected(black).", "mine.lp:6: .*is a full stop missing"),
        (":- #sum { 2000000000,C : black(C) } > 5.", "mine.lp:5: the weights of a #sum add up to more than 2147483647"),
        (":- #sum { 1,C : black(C) } > 5.\n:- #sum { 2**30,C : black(C) } > 5.", "mine.lp:5: .* or that at .*lp:6"),
    ],
)
def test_the_message_names_the_cause(tmp_path, text, message):
    rules = support.write_rules(tmp_path, mine=HEAD + text, paired=PAIRED)
    with pytest.raises(InputError, match=message):
        support.solve({"genre": "mine", "rows": 3, "cols": 3}, rules)

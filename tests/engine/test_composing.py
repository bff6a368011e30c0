"""Mixing from JSON: the manual's examples, and the errors that name both sides."""

import json
import re

import pytest

import gridrules
import support

PAGE = (support.ROOT / "docs" / "composing.md").read_text(encoding="utf-8")
EXAMPLES = [json.loads(text) for text in re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)]


@pytest.mark.parametrize("data", EXAMPLES, ids=lambda data: data["genre"])
def test_the_manuals_examples(tmp_path, data):
    support.write_rules(tmp_path, starry_loop=re.search(r"```prolog\n(.*?)```", PAGE, re.DOTALL)[1])
    assert support.count(data, tmp_path) == data["expect"]["count"] > 0
    if "common" in data["expect"]:
        result = support.solve(data, tmp_path)
        assert (result["common"], result["elements"]) == (data["expect"]["common"], data["expect"]["elements"])


def test_a_mix_in_json_equals_the_mixer_genre():
    mix = next(data for data in EXAMPLES if data["genre"] == "japanese-sums")
    assert support.solutions(mix) == support.solutions(mix | {"genre": "japanese-sums-cave", "rules": []})


def mix(genre, *rules, **fields):
    return {"genre": genre, "rules": list(rules), "rows": 3, "cols": 3, **fields}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (mix("masyu", "antimatter"), "'circles' is a clue .* in 'masyu' but an answer .* in 'antimatter'"),
        (mix("nonogram", "line-counts"), "'top' is a clue of the kind 'sequences.* in 'nonogram' but .*'line-counts'"),
        (mix("masyu", "connected"), "'connected' is bound to the layer 'black', but nothing in 'masyu'"),
        (mix("sudoku", {"rule": "connected", "layer": "digts"}), "did you mean 'digits'"),
        (mix("tapa", {"rule": "ripple", "layer": "black"}), "'ripple' needs digits, but the layer 'black' of 'tapa'"),
        (mix("tapa", {"rule": "group-size", "sise": 2}), "no parameter 'sise'; did you mean 'size'"),
        (mix("tapa", "group-size"), "entry 1: 'group-size' needs the parameter 'size'"),
        (mix("abc", "shading"), "has no board"),
    ],
)
def test_a_clash_names_both_sides(data, message):
    with pytest.raises(gridrules.InputError, match=message):
        gridrules.Puzzle(data)


def test_a_renamed_clue_layer_is_a_layer_of_its_own():
    second = {"rule": "line-counts", "layer": "-black", "layers": {"top": "top-white"}}
    data = mix("ghost-train", "line-counts", second, clues={"top": [1, None, None], "top-white": [None, 3, 0]})
    assert support.count(data) == 3


def test_an_implied_rule_changes_nothing():
    assert support.solutions(mix("yin-yang", "black-connected", "yin-yang")) == support.solutions(mix("yin-yang"))


def test_sentences_say_what_was_bound():
    rules = gridrules.Puzzle(mix("candles", {"rule": "per-line", "layer": "-digits", "count": 1})).rules
    assert rules[-1] == gridrules.Rule("per-line", "Each row and each column has exactly 1 non-digit cell.")

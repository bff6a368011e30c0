"""What makes a generated puzzle worth solving: little that is dull, real words, overlaps, and halves that meet."""

import json
from collections import Counter
from itertools import combinations

import pytest

import gridrules
import support
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget

POOL = ["ant", "bee", "cat", "elk", "fox", "hen", "owl", "yak", "bear", "crab", "dove", "lion", "elephant"]
MINE = "%@ genre Mine\n%@ answer black: marks\n&minesweeper.\n"
PAIRS = {"genre": "letter-pairs", "rows": 3, "cols": 4}


def generate(template, rules_path=()):
    puzzle = generated(Budget(), support.instance(template, rules_path), 1)
    assert support.solutions(puzzle, rules_path, plain=True) == {support.key(puzzle["solution"])}
    return puzzle


def test_what_is_dull_is_avoided_but_never_makes_a_board_impossible(tmp_path):
    taste = "#program setter.\n&dull(C) :- cell(C), C < 2000, not black(C).\n&dull(always)."
    puzzle = generate({"genre": "mine", "rows": 3, "cols": 3}, support.write_rules(tmp_path, mine=MINE + taste))
    assert puzzle["solution"]["black"][0] == "# # #"


def test_dull_is_refused_outside_the_setter_section(tmp_path):
    with pytest.raises(gridrules.InputError, match=r"mine\.lp.*only stand in a `setter` section"):
        generate({"genre": "mine", "rows": 2, "cols": 2}, support.write_rules(tmp_path, mine=MINE + "&dull(1)."))


def test_words_come_from_the_pool_beside_the_templates_own():
    puzzle = generate(PAIRS | {"word-pool": POOL, "clues": {"words": ["MOTH"]}})
    first, *chosen = puzzle["clues"]["words"]
    assert first == "MOTH"
    assert {word.lower() for word in chosen} <= set(POOL)
    assert "word-pool" not in puzzle


def test_the_command_reads_a_pool_from_a_file(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(POOL))
    size = "--rows", 3, "--cols", 4, "--seed", 1
    done = support.cli("generate", "--genre", "letter-pairs", *size, "--words", tmp_path / "words.txt")
    assert {word.lower() for word in json.loads(done.stdout)["clues"]["words"]} <= set(POOL)


@pytest.mark.parametrize(
    ("template", "message"),
    [
        (PAIRS | {"word-pool": ["elephant"]}, "word-pool: it has no further word of at most 4 letters"),
        (PAIRS | {"word-pool": "ant"}, "word-pool"),
        ({"genre": "masyu", "word-pool": POOL}, "word-pool: the rules must have one list of words"),
        ({"genre": "roller-coaster", "rows": 12, "cols": 12}, "too small"),
    ],
)
def test_a_template_that_cannot_work_says_why(template, message):
    with pytest.raises(gridrules.InputError, match=message):
        generate(template)


def test_a_roller_coaster_is_made_on_the_templates_grids():
    grids = [{"at": [1, 1], "rows": 3, "cols": 5}, {"at": [2, 4], "rows": 4, "cols": 4}]
    sheet = {"genre": "roller-coaster", "rows": 6, "cols": 8, "clues": {"grids": grids}}
    puzzle = generate(sheet | {"params": {"types": ["skyscrapers", "hakyuu"]}})
    assert (puzzle["clues"]["grids"], puzzle["solution"]["types"]) == (grids, ["hakyuu", "skyscrapers"])
    with pytest.raises(gridrules.InputError, match="2 of the types need a square grid, and the sheet has 1"):
        generate(sheet | {"params": {"types": ["skyscrapers", "renban"]}})


def bundled(genre):
    return gridrules.load(f"bundled:{genre}/competition").to_json()


def test_the_bundled_roller_coaster_has_real_overlaps():
    cells = [
        {(grid["at"][0] + r, grid["at"][1] + c) for r in range(grid["rows"]) for c in range(grid["cols"])}
        for grid in bundled("roller-coaster")["clues"]["grids"]
    ]
    assert Counter(len(a & b) for a, b in combinations(cells, 2) if a & b) == {4: 7}


def test_the_bundled_cave_is_more_than_a_corner():
    assert sum(map(str.isdigit, "".join(bundled("japanese-sums-cave")["solution"]["digits"]))) >= 21


def test_a_mix_whose_halves_never_meet_gets_a_warning():
    apart = generate({"genre": "minesweeper", "rows": 3, "cols": 3, "rules": ["latin"]})
    assert "no rule links 'black' with 'digits'" in apart["meta"]["warning"]
    assert apart["meta"]["warning"] in gridrules.explain(gridrules.Puzzle(apart)).text
    assert "never meet" not in gridrules.explain(gridrules.load("bundled:nurikabe-scrabble/small")).text

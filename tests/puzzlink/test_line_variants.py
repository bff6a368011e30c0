"""Flags and rare clues of the types with lines change the solutions as they should, and survive export."""

import pytest

import gridrules
import support

HOST = "https://puzz.link/p?"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("mashu/3/2/00", 3),
        ("mashu/f/3/2/00", 1),
        ("slither/2/1/h", 3),
        ("slither/f/2/1/h", 1),
        ("arukone/e/3/2/1g1i", 4),
        ("arukone/3/2/1g1i", 0),
        ("curvedata/2/2/.i/", 5),
    ],
)
def test_count_and_round_trip(text, count):
    puzzle = gridrules.load(HOST + text)
    assert support.count(puzzle.to_json()) == count
    assert support.count(gridrules.load(gridrules.to_puzzlink(puzzle)).to_json()) == count


def test_a_litherslink_ring_around_a_block_is_a_ring():
    data = {"genre": "litherslink", "rows": 3, "cols": 3, "rules": ["blocks"]}
    data["clues"] = {"blocks": [". . .", ". # .", ". . ."]}
    ringed = {"fence": ["s s s s", "n nes nsw n", "s nes nsw s", "n n n n"]}
    assert "litherslink" in support.broken(data, ringed)

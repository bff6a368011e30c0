"""Where a number says that its cell is a block, the block is not written a second time."""

import pytest

import gridrules


@pytest.mark.parametrize("genre", ["hebi", "kakuru", "number-rope", "san-anko"])
def test_blocks_with_and_without_numbers_survive_a_url(genre):
    puzzle = gridrules.load(f"bundled:{genre}/small")
    before, after = puzzle.to_json()["clues"], gridrules.load(gridrules.to_puzzlink(puzzle)).to_json()["clues"]
    # A URL keeps neither the order of ropes nor the end that they start from.
    assert before | {"ropes": None} == after | {"ropes": None}

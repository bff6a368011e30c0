"""The rules that speak of any set of cells, against plain Python."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle import EDGE_CASES, Grid, assert_shadings, grids, regions

NEIGHBOUR_RULES = {
    "connected": lambda grid, black: len(grid.groups(black)) <= 1,
    "no-adjacent": lambda grid, black: not any(black & set(grid.neighbours(cell)) for cell in black),
    "no-touch": lambda grid, black: not any(black & set(grid.touching(cell)) for cell in black),
}


@pytest.mark.parametrize("grid", [*EDGE_CASES, Grid(3, 3, hex=True)], ids=str)
@pytest.mark.parametrize("rule", NEIGHBOUR_RULES)
def test_neighbour_rules(rule, grid):
    assert_shadings(grid, rule, lambda black: NEIGHBOUR_RULES[rule](grid, black))


@pytest.mark.parametrize("grid", EDGE_CASES, ids=str)
def test_no_2x2(grid):
    assert_shadings(
        grid, "no-2x2", lambda black: not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= black for r, c in black)
    )


@pytest.mark.parametrize("grid", EDGE_CASES, ids=str)
@pytest.mark.parametrize("count", [0, 1, 2])
def test_per_line(grid, count):
    rule = {"rule": "per-line", "count": count}
    assert_shadings(grid, rule, lambda black: all(len(black & set(line)) == count for line in grid.lines()))


@given(st.data(), grids(hexes=True), st.integers(0, 2))
def test_per_region(data, grid, count):
    labels = data.draw(regions(grid))

    def holds(black):
        return all([labels[cell] for cell in black].count(label) == count for label in labels.values())

    assert_shadings(grid, {"rule": "per-region", "count": count}, holds, {"regions": grid.layer(labels)})


@given(st.data(), grids(), st.sampled_from(["top", "bottom", "left", "right"]))
def test_line_counts(data, grid, side):
    size = grid.cols if side in ("top", "bottom") else grid.rows
    clues = data.draw(st.lists(st.sampled_from([1, 2, 0, None, "?"]), min_size=size, max_size=size))

    def holds(black):
        return all(clue in (None, "?", len(black & set(grid.line(side, i)))) for i, clue in enumerate(clues))

    assert_shadings(grid, "line-counts", holds, {side: clues})

"""Rules about connected groups and patterns, and the genres made of them, against plain Python."""

from itertools import pairwise

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import support
from gridrules.base.errors import InputError
from oracle import EDGE_CASES, STEPS, Grid, assert_shadings, assert_solutions, grids
from shading_oracle import has_square, images, shape, sizes

BOARDS = [*EDGE_CASES, Grid(3, 3, hex=True)]


@pytest.mark.parametrize("grid", BOARDS, ids=str)
def test_black_and_white_connected(grid):
    assert_shadings(grid, "black-connected", lambda black: len(grid.groups(black)) <= 1)
    assert_shadings(grid, "white-connected", lambda black: len(grid.groups(set(grid.cells) - black)) <= 1)


@pytest.mark.parametrize("grid", [*EDGE_CASES, Grid(2, 5)], ids=str)
def test_both_colours_connected(grid):
    both = [b for b in grid.subsets() if len(grid.groups(b)) <= 1 and len(grid.groups(set(grid.cells) - b)) <= 1]
    data = grid.instance("ghost-train", ["black-connected", "white-connected"])
    assert_solutions(data, ({"black": grid.layer(black)} for black in both))
    yin_yang = (black for black in both if not has_square(black) and not has_square(set(grid.cells) - black))
    assert_solutions(grid.instance("yin-yang"), ({"black": grid.layer(black)} for black in yin_yang))


@pytest.mark.parametrize("grid", [*BOARDS, Grid(1, 8)], ids=str)
@pytest.mark.parametrize("size", [1, 2, 3, 4, 999999])
def test_group_size(grid, size):
    assert_shadings(grid, {"rule": "group-size", "size": size}, lambda black: set(sizes(grid, black)) <= {size})


@pytest.mark.parametrize("hexagons", [False, True])
@pytest.mark.parametrize("size", [3, 4])
def test_groups_that_stretch_across_the_board(size, hexagons):
    grid = Grid(4, 3, hex=hexagons)
    expected = sum(set(sizes(grid, black)) <= {size} for black in grid.subsets())
    assert support.count(grid.instance("ghost-train", [{"rule": "group-size", "size": size}])) == expected


@given(grids(max_cells=10, hexes=True), st.lists(st.integers(1, 4), max_size=3))
@example(Grid(3, 3), [7])
@example(Grid(3, 3), [1, 1, 3])
@example(Grid(1, 9), [1, 2, 3])
@example(Grid(3, 4), [4])
@example(Grid(3, 4), [3, 4])
@example(Grid(2, 2), [1, 999999])
def test_group_sizes(grid, wanted):
    assert_shadings(grid, {"rule": "group-sizes", "sizes": wanted}, lambda black: sizes(grid, black) == sorted(wanted))


@pytest.mark.parametrize("grid", [*EDGE_CASES, Grid(2, 5), Grid(5, 2)], ids=str)
def test_distinct_shapes(grid):
    def holds(black):
        groups = grid.groups(black)
        return len(set(map(shape, groups))) == len(groups)

    assert_shadings(grid, "distinct-shapes", holds)


@pytest.mark.parametrize("orientation", range(8))
@pytest.mark.parametrize(("extra", "status"), [((), "none"), (((1, 1),), "unique")])
def test_large_shapes_are_compared_in_every_orientation(orientation, extra, status):
    hook = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (3, 0), (3, 1), (1, 2)]
    twin = list(images(dict.fromkeys([*hook, *extra], "#")))[orientation]
    black = {(r + 1, c + 1) for r, c in hook} | {(r + 1, c + 5) for (r, c), _ in twin}
    grid = Grid(4, 8)
    data = grid.instance("ghost-train", ["distinct-shapes"])
    assert bool(support.broken(data, {"black": grid.layer(black)})) == (status == "none")
    fixed = {"black": grid.layer({cell: "#" if cell in black else "x" for cell in grid.cells})}
    assert support.solve(data | {"given": fixed})["status"] == status


def fixed_polyominoes(size):
    if size == 1:
        return {frozenset({(0, 0)})}
    grown = (
        piece | {(r + down, c + right)}
        for piece in fixed_polyominoes(size - 1)
        for r, c in piece
        for down, right in STEPS.values()
    )
    corners = ((piece, *map(min, zip(*piece, strict=True))) for piece in grown if len(piece) == size)
    return {frozenset((r - top, c - left) for r, c in piece) for piece, top, left in corners}


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
def test_every_small_shape_is_told_from_the_others(size):
    grid = Grid(5, 11)
    pieces = fixed_polyominoes(size)
    models = {shape(piece): piece for piece in sorted(pieces, key=sorted)}
    data = grid.instance("ghost-train", ["distinct-shapes"])

    def repeats(left, right):
        black = {(r + 1, c + 1) for r, c in left} | {(r + 1, c + 7) for r, c in right}
        return bool(support.broken(data, {"black": grid.layer(black)}))

    assert len(models) == (1, 1, 2, 5, 12)[size - 1]
    assert all(repeats(models[shape(piece)], piece) for piece in (pieces if size < 5 else models.values()))
    assert not any(repeats(left, right) for left, right in pairwise(models.values()))


def test_a_board_packed_with_shapes():
    rows = [
        "#.##.###.##",
        ".#..#...#.#",
        ".##.#.#.#..",
        "#...#.#.##.",
        "##.##.#...#",
        ".#....#.###",
        "..##.#.#...",
        "#.##.##.###",
    ]
    grid = Grid(len(rows), len(rows[0]))
    black = {(r, c) for r, c in grid.cells if rows[r - 1][c - 1] == "#"}
    first_of_each = {shape(group): group for group in sorted(grid.groups(black), key=min, reverse=True)}
    distinct = set().union(*first_of_each.values())
    data = grid.instance("ghost-train", ["distinct-shapes"])
    assert len(first_of_each) >= 8
    assert support.broken(data, {"black": grid.layer(distinct)}) == {}
    for twin in grid.groups(black - distinct):
        assert list(support.broken(data, {"black": grid.layer(distinct | twin)})) == ["distinct-shapes"]


@st.composite
def patterns(draw):
    rows, cols = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    return [" ".join(draw(st.sampled_from("#x.")) for _ in range(cols)) for _ in range(rows)]


@given(grids(), patterns())
@example(Grid(3, 3), ["# x .", ". # #", "x . ."])
@example(Grid(3, 3), ["# #", "# x"])
@example(Grid(3, 3), [". . .", "# x ."])
@example(Grid(3, 3, frozenset({(1, 2)})), ["# . #"])
@example(Grid(2, 2), [". ."])
def test_forbidden_pattern(grid, pattern):
    box = {(r, c): token for r, row in enumerate(pattern) for c, token in enumerate(row.split())}
    places = [{(top + r, left + c): t for (r, c), t in image} for image in set(images(box)) for top, left in grid.cells]
    places = [place for place in places if all(cell in grid for cell in place)]

    def holds(black):
        return not any(all(t in (".", "#" if cell in black else "x") for cell, t in p.items()) for p in places)

    assert_shadings(grid, {"rule": "forbidden-pattern", "pattern": pattern}, holds)


@pytest.mark.parametrize("rule", ["distinct-shapes", {"rule": "forbidden-pattern", "pattern": ["# #"]}], ids=str)
def test_rules_that_turn_squares_refuse_hexagons(rule):
    with pytest.raises(InputError, match="needs a square board"):
        support.solve(Grid(2, 2, hex=True).instance("ghost-train", [rule]))

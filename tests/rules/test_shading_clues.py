"""Numbers that speak of the black cells around them or in their line, against plain Python."""

from itertools import groupby, permutations

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import support
from oracle import EDGE_CASES, Grid, assert_shadings, assert_solutions, grids, tokens
from shading_oracle import hitori_holds, is_wall, shadings, sizes

TAPA = ["1", "2", "3", "1,1", "1,2", "?", "?,?", "1,?", "0", "5", "8"]
SEQUENCES = [None, [1], [2], [1, 1], ["?"], ["?", 1], [2, "?"], [], [2, 1], [999999]]


def in_order(clue, lengths):
    return len(clue) == len(lengths) and all(str(n) in ("?", str(m)) for n, m in zip(clue, lengths, strict=True))


def in_any_order(clue, lengths):
    return any(in_order(clue, order) for order in permutations(lengths))


def ring_fits(grid, cell, token, counted, masses=None):
    groups = grid.groups(counted & set(grid.touching(cell)))
    weights = [sum((masses or {}).get(near, 1) for near in group) for group in groups]
    return in_any_order(token.split(","), weights or [0])


@st.composite
def boards_with(draw, values, max_size=2, **options):
    grid = draw(grids(**options))
    return grid, draw(tokens(grid, values, max_size)) if grid.cells else {}


@given(boards_with(TAPA, hexes=True))
@example((Grid(3, 3), {(2, 2): "8"}))
@example((Grid(3, 3), {(2, 2): "?"}))
@example((Grid(3, 3), {(2, 2): "1,1,?"}))
@example((Grid(3, 3), {(2, 2): "2,?"}))
@example((Grid(3, 3, hex=True), {(2, 2): "6"}))
@example((Grid(4, 3, hex=True), {(3, 2): "1,3", (2, 2): "?"}))
def test_tapa_clues(board):
    grid, clues = board

    def holds(black):
        return all(cell not in black and ring_fits(grid, cell, token, black) for cell, token in clues.items())

    assert_shadings(grid, "tapa-clues", holds, {"tapa": grid.layer(clues)})


@given(boards_with(TAPA))
@example((Grid(3, 3), {(2, 2): "8"}))
def test_twilight_tapa(board):
    grid, clues = board

    def holds(black):
        white = set(grid.cells) - black
        return is_wall(grid, black) and all(
            ring_fits(grid, c, t, white if c in black else black) for c, t in clues.items()
        )

    assert_solutions(grid.instance("twilight-tapa", [], {"tapa": grid.layer(clues)}), shadings(grid, holds))


@pytest.mark.parametrize(
    ("holes", "clues"),
    [
        ([2], {}),
        ([3], {(1, 1): "4"}),
        ([2], {(2, 2): "?"}),
        ([2, 3], {(2, 2): "1,?"}),
        ([2, 3], {}),
        ([2, 2], {}),
        ([], {}),
    ],
)
def test_tapa_black_holes(holes, clues):
    grid = Grid(3, 3)
    rows = set(permutations([*holes, *[0] * (3 - len(holes))]))
    fillings = [
        {cell: mass for cell, mass in zip(grid.cells, a + b + c, strict=True) if mass}
        for a in rows
        for b in rows
        for c in rows
        if all(column in rows for column in zip(a, b, c, strict=True))
    ]
    expected = [
        {"black": grid.layer(black), "digits": grid.layer(masses)}
        for black in grid.subsets()
        if is_wall(grid, black) and not black & set(clues)
        for masses in fillings
        if set(masses) <= black and all(ring_fits(grid, cell, token, black, masses) for cell, token in clues.items())
    ]
    data = grid.instance("tapa-black-holes", [], {"tapa": grid.layer(clues)}, params={"holes": holes})
    assert_solutions(data, expected)


def mines_fit(grid, clues, black):
    return all(c not in black and n in ("?", len(black & set(grid.touching(c)))) for c, n in clues.items())


@given(boards_with([1, 2, 0, 3, "?", 999999], hexes=True), st.sampled_from([None, 2, 0, 3]))
def test_minesweeper(board, mines):
    grid, clues = board
    data = grid.instance("minesweeper", [], {"numbers": grid.layer(clues)}, params={"mines": mines})
    assert_solutions(data, shadings(grid, lambda black: mines in (None, len(black)) and mines_fit(grid, clues, black)))


@given(boards_with([1, 2, 0, "?"]), st.sampled_from([None, 1, 2, 0]))
def test_hexamine(board, mines):
    grid, clues = Grid(board[0].rows, board[0].cols, board[0].blocks, hex=True), board[1]

    def holds(black):
        pairs = sizes(grid, black)
        return set(pairs) <= {2} and mines in (None, len(pairs)) and mines_fit(grid, clues, black)

    data = grid.instance("hexamine", [], {"numbers": grid.layer(clues)}, params={"mines": mines})
    assert_solutions(data, shadings(grid, holds))


def runs(grid, side, index, black):
    line = Grid(grid.rows, grid.cols).line(side, index)
    return [len(list(run)) for shaded, run in groupby(line, black.__contains__) if shaded]


@given(st.data(), grids(), st.sampled_from(["top", "left"]))
def test_coral_clues(data, grid, side):
    size = grid.cols if side == "top" else grid.rows
    clues = data.draw(st.lists(st.sampled_from(SEQUENCES), min_size=size, max_size=size))

    def holds(black):
        return all(clue is None or in_any_order(clue, runs(grid, side, i, black)) for i, clue in enumerate(clues))

    assert_shadings(grid, "coral-clues", holds, {f"{side}-runs": clues})


@given(st.data(), grids(), st.sampled_from(["top", "left", "bottom", "right"]))
def test_nonogram(data, grid, side):
    size = grid.cols if side in ("top", "bottom") else grid.rows
    clues = data.draw(st.lists(st.sampled_from(SEQUENCES), min_size=size, max_size=size))

    def holds(black):
        return all(clue is None or in_order(clue, runs(grid, side, i, black)) for i, clue in enumerate(clues))

    assert_solutions(grid.instance("nonogram", [], {side: clues}), shadings(grid, holds))


@pytest.mark.parametrize(
    "clue", [[], [8], [9], [3], [2, 1, 2], [1, 1, 1, 1, 1], [3, 4], [4, 4], ["?"], [2, "?", 1], ["?", "?"], [1, 1, "?"]]
)
def test_runs_in_a_long_row(clue):
    grid = Grid(1, 8)
    ordered = shadings(grid, lambda black: in_order(clue, runs(grid, "left", 0, black)))
    assert_solutions(grid.instance("nonogram", [], {"left": [clue]}), ordered)
    assert_shadings(grid, "coral-clues", lambda b: in_any_order(clue, runs(grid, "left", 0, b)), {"left-runs": [clue]})


@pytest.mark.parametrize("grid", [*EDGE_CASES, Grid(2, 1), Grid(2, 2)], ids=str)
def test_white_cells_around_single_black_ones(grid):
    expected = list(shadings(grid, lambda black: hitori_holds(grid, {}, black)))
    assert_solutions(grid.instance("hitori"), expected)
    assert_solutions(grid.instance("heyawake"), expected)


@given(boards_with([1, 2, 3, "?"], max_size=None))
@example((Grid(3, 3), {(1, 1): 1, (1, 3): 1, (3, 1): 1, (2, 2): "?", (2, 3): "?"}))
def test_hitori(board):
    grid, numbers = board
    data = grid.instance("hitori", [], {"numbers": grid.layer(numbers)})
    assert_solutions(data, shadings(grid, lambda black: hitori_holds(grid, numbers, black)))


def test_check_names_the_clue_at_fault():
    data = Grid(2, 3).instance("tapa", [], {"tapa": ["2 . .", ". . ."]})
    broken = support.broken(data, {"black": [". # #", ". . ."]})
    assert list(broken) == ["tapa-clues"]
    assert [1, 1] in broken["tapa-clues"]

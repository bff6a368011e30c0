"""Lines that end: Arukone with its reduction, and Curve Data, against plain Python."""

from functools import cache
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import support
from drawings import HEX, agrees, assert_lines, drawings, exits, lines_layer, steps, told
from gridrules.base.errors import InputError
from oracle import EDGE_CASES, STEPS, Grid, assert_solutions


@st.composite
def paired(draw, boards):
    grid = draw(st.sampled_from(boards))
    cells = draw(st.permutations(grid.cells))
    pairs = draw(st.integers(min(1, len(cells) // 2), min(5, len(cells) // 3 + 1, len(cells) // 2)))
    return grid, dict(zip(cells, "AABBCCDDEE"[: 2 * pairs], strict=False))


def joinings(grid, ends):
    def joins_a_pair(line):
        labels = [ends[cell] for cell in line if cell in ends]
        return len(labels) == 2 and labels[0] == labels[1]

    candidates = drawings(grid, lambda cell: [1] if cell in ends else [0, 2])
    return [lines for lines in candidates if all(map(joins_a_pair, nx.connected_components(lines)))]


@settings(max_examples=40)
@given(paired([Grid(4, 4), Grid(3, 4), *EDGE_CASES, *HEX]))
def test_arukone(puzzle):
    grid, ends = puzzle
    assert_lines(grid, "arukone", {"ends": grid.layer(ends)}, joinings(grid, ends))


@given(st.data(), paired([Grid(3, 4), Grid(4, 3)]))
def test_arukone_with_given_cells(data, puzzle):
    grid, ends = puzzle
    candidates = joinings(grid, ends)
    model = exits(grid, data.draw(st.sampled_from(candidates))) if candidates else {}
    fixed = told(data.draw, {cell: model.get(cell, "x") for cell in grid.cells}, wrong="x")
    expected = [one for one in candidates if agrees(fixed, lambda cell, one=one: exits(grid, one).get(cell, "x"))]
    assert_lines(grid, "arukone", {"ends": grid.layer(ends)}, expected, given={"lines": grid.layer(fixed)})


@settings(max_examples=60)
@given(paired([Grid(5, 5), Grid(4, 5), Grid(5, 3), Grid(2, 4), Grid(4, 2), Grid(2, 2)]))
def test_the_reduction_keeps_the_verdict(puzzle):
    grid, ends = puzzle
    data = grid.instance("arukone", clues={"ends": grid.layer(ends)})
    everything, found = support.solutions(data, plain=True), support.solve(data)["solutions"]
    assert len(found) == min(2, len(everything))
    assert set(map(support.key, found)) <= everything


@pytest.mark.parametrize("pair", list(combinations(Grid(2, 2).cells, 2)), ids=str)
def test_each_detour_is_a_second_solution(pair):
    grid, ends = Grid(2, 2), dict.fromkeys(pair, "A")
    assert_lines(grid, "arukone", {"ends": grid.layer(ends)}, joinings(grid, ends))


@pytest.mark.parametrize("labels", ["", "A", "AB"])
def test_one_line_is_neither_none_nor_two(labels):
    grid = Grid(2, 3)
    ends = {(row, col): label for col, label in enumerate(labels, 1) for row in (1, 2)}
    expected = [lines for lines in joinings(grid, ends) if nx.number_connected_components(lines) == 1]
    assert_lines(grid, "arukone", {"ends": grid.layer(ends)}, expected, rules=["one-line"])


def can_be_pulled(grid, lines):
    """Whether three sides of a strip can become its fourth, or a corner can move down."""
    for top, left in grid.cells:
        square = [(top, left), (top, left + 1), (top + 1, left + 1), (top + 1, left)]
        if sum(lines.has_edge(*side) for side in steps(square)) == 3:
            return True
        for right in range(left + 1, grid.cols + 1):
            floor = [(top, left), *((top + 1, col) for col in range(left, right + 1)), (top, right)]
            if nx.is_path(lines, floor) and all((top, c) not in lines for c in range(left + 1, right)):
                return True
        for side in (1, -1):
            corner = [(top, left + side), (top, left), (top + 1, left)]
            if nx.is_path(lines, corner) and (top + 1, left + side) not in lines:
                return True
    return False


JOINED = """%@ genre Joined
%@ clue ends: labels
%@ answer lines: lines
{ lines(A,B) } :- edge(A,B).
&open_lines(ends).
&matching_ends.
&taut_lines(ends).
"""


@pytest.mark.parametrize("ends", [{(1, 1): "A", (1, 4): "A"}, {(2, 2): "A", (3, 2): "A"}, {(2, 2): "A", (2, 3): "A"}])
@pytest.mark.parametrize("others", [{}, {(4, 1): "B", (3, 4): "B"}, {(1, 2): "B", (3, 3): "B"}])
def test_taut_lines(tmp_path, ends, others):
    grid, ends = Grid(4, 4), ends | others
    taut = [lines for lines in joinings(grid, ends) if not can_be_pulled(grid, lines)]
    data = grid.instance("joined", clues={"ends": grid.layer(ends)})
    found = support.solutions(data, [support.write_rules(tmp_path, joined=JOINED)])
    assert found == {support.key({"lines": lines_layer(grid, lines)}) for lines in taut}


@pytest.mark.parametrize(("row", "message"), [("A B A .", "B.* has no partner"), ("A A . A", "more than two ends")])
def test_unpaired_end_is_refused(row, message):
    with pytest.raises(InputError, match=message):
        support.solve(Grid(1, 4).instance("arukone", clues={"ends": [row]}))


def outline(tokens):
    """The ends, turns and junctions of a figure in the order of a walk from each: what stretching leaves alike."""
    nodes = [cell for cell, token in tokens.items() if token not in ("ns", "ew")]

    def follow(cell, way):
        near = (cell[0] + STEPS[way][0], cell[1] + STEPS[way][1])
        return near if near in nodes else follow(near, way)

    def walk_from(start):
        order, arms = [start], []
        for cell in order:
            for way in tokens[cell]:
                if (near := follow(cell, way)) not in order:
                    order.append(near)
                arms.append((order.index(cell), way, order.index(near)))
        return arms

    return min(map(walk_from, nodes))


@cache
def figure_sets(grid):
    """Each drawing that covers the board, with the tokens of its figures."""
    covers = drawings(grid, lambda _: (1, 2, 3, 4))
    return [(one, [exits(grid, one.subgraph(part)) for part in nx.connected_components(one)]) for one in covers]


@settings(max_examples=30)
@given(st.data(), st.sampled_from([Grid(3, 3), Grid(2, 4), Grid(4, 2), Grid(1, 5), Grid(3, 3, frozenset({(1, 1)}))]))
def test_curve_data(data, grid):
    _, figures = data.draw(st.sampled_from(figure_sets(grid)))
    clues = {data.draw(st.sampled_from(sorted(figure))): figure for figure in figures}

    def fits(figure):
        mine = [clue for cell, clue in clues.items() if cell in figure]
        return len(mine) == 1 and outline(mine[0]) == outline(figure)

    listed = [{"cell": list(cell), "lines": grid.layer(figure)} for cell, figure in clues.items()]
    expected = [lines for lines, figures in figure_sets(grid) if all(map(fits, figures))]
    assert_lines(grid, "curve-data", {"figures": listed}, expected)


def test_a_figure_is_drawn_once():
    clues = {"figures": [{"cell": [1, 1], "lines": ["e w"]}]}
    assert_solutions(Grid(2, 2).instance("curve-data", clues=clues), [])


@pytest.mark.parametrize(("lines", "message"), [(["."], "has no line"), (["e w", "e w"], "several parts")])
def test_broken_figure_is_refused(lines, message):
    with pytest.raises(InputError, match=message):
        support.solve(Grid(2, 2).instance("curve-data", clues={"figures": [{"cell": [1, 1], "lines": lines}]}))

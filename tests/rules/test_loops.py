"""Single loops, and the clues that stand in cells and regions, against plain Python."""

from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

import support
from drawings import (
    FLAT,
    HEX,
    SQUARE,
    agrees,
    assert_lines,
    covering,
    exits,
    is_straight,
    lines_layer,
    loop_sets,
    loops,
    steps,
    told,
    walk,
)
from gridrules.analysis.generate.stages import generated
from gridrules.base.budget import Budget
from gridrules.base.errors import InputError
from oracle import RING, STEPS, Grid, assert_solutions, regions, tokens

squares = st.sampled_from(SQUARE)
boards = st.sampled_from(SQUARE + HEX)


def colour(loop, cell):
    """The circle that could stand in a cell."""
    if cell not in loop:
        return None
    beside = [is_straight(loop, near) for near in loop[cell]]
    if is_straight(loop, cell):
        return None if all(beside) else "w"
    return "b" if all(beside) else None


@pytest.mark.parametrize("grid", FLAT + SQUARE + HEX, ids=str)
def test_simple_loop(grid):
    assert_lines(grid, "simple-loop", {}, covering(loops(grid), grid.cells))


@pytest.mark.parametrize("grid", FLAT + SQUARE + HEX, ids=str)
def test_white_loop(grid):
    expected = (
        {"black": grid.layer(set(grid.cells) - set(loop)), "lines": lines_layer(grid, loop)} for loop in loops(grid)
    )
    assert_solutions(grid.instance("ghost-train", ["white-loop"]), expected)


@pytest.mark.parametrize("grid", [Grid(3, 5), Grid(5, 3)], ids=str)
@pytest.mark.parametrize("circle", "wb")
@pytest.mark.parametrize("cell", [(1, 1), (2, 2), (3, 3)], ids=str)
def test_one_circle(grid, circle, cell):
    expected = [loop for loop in loops(grid) if colour(loop, cell) == circle]
    assert_lines(grid, "masyu", {"circles": grid.layer({cell: circle})}, expected)


@given(st.data(), squares)
def test_masyu_with_given_cells(data, grid):
    loop = data.draw(st.sampled_from(loops(grid)))
    circles = told(data.draw, {cell: colour(loop, cell) for cell in loop if colour(loop, cell)}, wrong="wb")
    fixed = told(data.draw, {cell: exits(grid, loop).get(cell, "x") for cell in grid.cells}, 1, wrong="x")
    expected = [
        other
        for other in loops(grid)
        if agrees(circles, lambda cell, other=other: colour(other, cell))
        and agrees(fixed, lambda cell, other=other: exits(grid, other).get(cell, "x"))
    ]
    assert_lines(grid, "masyu", {"circles": grid.layer(circles)}, expected, given={"lines": grid.layer(fixed)})


def test_circles_may_be_unknowns(tmp_path):
    text = """%@ genre Pearl
%@ answer pearl: symbols w b
1 { pearl(C,(w;b)) : cell(C) } 1.
&masyu(circles(pearl)).
"""
    grid = Grid(3, 4)
    expected = sum(colour(loop, cell) is not None for loop in loops(grid) for cell in loop)
    assert support.count(grid.instance("pearl"), [support.write_rules(tmp_path, pearl=text)]) == expected


def tapa(loop, cell):
    ring = [(cell[0] + down, cell[1] + right) in loop for down, right in RING]
    start = ring.index(False) if False in ring else 0
    sizes = sorted(len(list(run)) for used, run in groupby(ring[start:] + ring[:start]) if used)
    return None if cell in loop else ",".join(map(str, sizes)) or "0"


@given(st.data(), squares)
def test_variable_tapasyu(data, grid):
    loop = data.draw(st.sampled_from(loops(grid)))
    circles = data.draw(tokens(grid, "??wb", 2))
    clues = told(data.draw, {cell: tapa(loop, cell) for cell in grid.cells if cell not in loop}, 1, wrong=["3"])
    expected = [
        other
        for other in loops(grid)
        if all(colour(other, cell) and circle in ("?", colour(other, cell)) for cell, circle in circles.items())
        and agrees(clues, lambda cell, other=other: tapa(other, cell))
    ]
    assert_lines(grid, "variable-tapasyu", {"circles": grid.layer(circles), "tapa": grid.layer(clues)}, expected)


@given(st.data(), st.sampled_from([Grid(3, 3), Grid(2, 4), Grid(3, 1), Grid(1, 3), Grid(1, 1)]))
def test_slitherlink(data, grid):
    posts = Grid(grid.rows + 1, grid.cols + 1)

    def sides(loop, cell):
        row, col = cell
        return sum(loop.has_edge(*side) for side in steps([cell, (row, col + 1), (row + 1, col + 1), (row + 1, col)]))

    loop = data.draw(st.sampled_from(loops(posts)))
    clues = told(data.draw, {cell: sides(loop, cell) for cell in grid.cells}, wrong=(0, 1, 2, 3, 4, 999999, "?"))
    expected = (
        {"fence": lines_layer(posts, other)}
        for other in loops(posts)
        if agrees(clues, lambda cell, other=other: sides(other, cell))
    )
    assert_solutions(grid.instance("slitherlink", clues={"numbers": grid.layer(clues)}), expected)


def test_fences_alone_are_one_loop_or_more():
    grid, posts = Grid(1, 3), Grid(2, 4)
    expected = (
        {"black": grid.layer(black), "fence": lines_layer(posts, fence)}
        for black in grid.subsets()
        for fence in loop_sets(posts)
    )
    assert_solutions(grid.instance("ghost-train", ["fences"]), expected)


@pytest.mark.parametrize("numbers", ["3 . 3", ". . 3", "? . 2"])
def test_slitherlink_has_one_loop_wherever_its_root_is(numbers):
    data = Grid(2, 3).instance("slitherlink", clues={"numbers": [". . .", numbers]})
    assert support.solutions(data) == support.solutions(data, plain=True) != set()


def test_a_slitherlink_template_keeps_its_short_loop():
    solution = {"fence": lines_layer(Grid(6, 6), loops(Grid(2, 2))[0])}
    template = support.instance(Grid(5, 5).instance("slitherlink", solution=solution))
    assert generated(Budget(), template, seed=1)["solution"] == solution


def assert_yajilin(grid, arrows):
    def holds(black):
        for (row, col), token in arrows.items():
            number, _, way = token.partition(",")
            if number != "?":
                ahead = {(row + far * STEPS[way][0], col + far * STEPS[way][1]) for far in range(1, 9)}
                if len(ahead & black) != int(number):
                    return False
        return not any(black & set(grid.neighbours(cell)) for cell in black)

    expected = (
        {"lines": lines_layer(grid, loop), "black": grid.layer(black)}
        for loop in loops(grid)
        if not set(arrows) & set(loop) and holds(black := set(grid.cells) - set(loop) - set(arrows))
    )
    assert_solutions(grid.instance("yajilin", clues={"arrows": grid.layer(arrows)}), expected)


@given(st.data(), squares)
def test_yajilin(data, grid):
    assert_yajilin(grid, data.draw(tokens(grid, ["?", *(f"{n},{way}" for n in "01?" for way in STEPS)], 2)))


@pytest.mark.parametrize("near", ["0,e", "1,e", "2,e", "999999,e"])
@pytest.mark.parametrize("far", ["0,e", "1,e", "?,e", "1,w"])
def test_arrows_count_past_each_other(near, far):
    assert_yajilin(Grid(3, 6), {(1, 1): near, (1, 3): far})


def region_tour(loop, labels):
    """The regions in the loop's order, or None unless it enters each of them once."""
    entered = [labels[b] for a, b in steps(walk(loop)) if labels[a] != labels[b] != "."]
    return entered if sorted(entered) == sorted(set(labels.values()) - {"."}) else None


def layouts(grid):
    """Quarters, in which a label may be missing or stand twice; or any labels at all."""
    quarters = st.lists(st.sampled_from("abcd."), min_size=4, max_size=4).map(
        lambda labels: {(row, col): labels[2 * (row > 2) + (col > 2)] for row, col in grid.cells}
    )
    return quarters | quarters | regions(grid, "aab.")


@given(st.data(), boards)
def test_country_road(data, grid):
    labels = data.draw(layouts(grid))
    counts = {cell: n for cell, n in data.draw(tokens(grid, [1, 2, 3, 4, "?"], 1)).items() if labels[cell] != "."}

    def holds(loop):
        return (
            region_tour(loop, labels) is not None
            and all(labels[a] == labels[b] or a in loop or b in loop for a, b in grid.graph().edges)
            and agrees(counts, lambda place: sum(labels[cell] == labels[place] for cell in loop))
        )

    clues = {"regions": grid.layer(labels), "counts": grid.layer(counts)}
    assert_lines(grid, "country-road", clues, filter(holds, loops(grid)))


@pytest.mark.parametrize("stripes", ["....", "...a", "a...", "a..a"])
def test_the_loop_may_lie_mostly_outside_the_regions(stripes):
    grid = Grid(4, 4)
    labels = {cell: stripes[cell[1] - 1] if cell[0] == 4 else "." for cell in grid.cells}
    assert_moon_or_sun(grid, labels, {cell: "moon" for cell in grid.cells if labels[cell] != "."})


def assert_moon_or_sun(grid, labels, symbols):
    def holds(loop):
        skies = []
        for label in (tour := region_tour(loop, labels)) or ():
            here = {cell for cell in symbols if labels[cell] == label}
            seen = {symbols[cell] for cell in here if cell in loop}
            if len(seen) != 1 or any(symbols[cell] in seen and cell not in loop for cell in here):
                return False
            skies.append(seen)
        return tour is not None and (len(skies) < 2 or all(a != b for a, b in steps(skies)))

    clues = {"regions": grid.layer(labels), "symbols": grid.layer(symbols)}
    assert_lines(grid, "moon-or-sun", clues, filter(holds, loops(grid)))


@given(st.data(), boards)
def test_moon_or_sun(data, grid):
    labels = data.draw(layouts(grid))
    symbols = data.draw(regions(grid, ["moon", "sun", ".", "."]))
    assert_moon_or_sun(grid, labels, {cell: s for cell, s in symbols.items() if "." not in (s, labels[cell])})


@pytest.mark.parametrize("stripes", ["aabb", "a..b", "b..a", "aaa."])
def test_symbols_alternate_across_cells_of_no_region(stripes):
    grid = Grid(4, 4)
    labels = {cell: stripes[cell[1] - 1] for cell in grid.cells}
    symbols = {(1, 1): "moon", (2, 1): "moon", (4, 1): "sun", (1, 4): "moon", (4, 4): "sun"}
    assert_moon_or_sun(grid, labels, {cell: symbol for cell, symbol in symbols.items() if labels[cell] != "."})


def test_symbol_outside_the_regions_is_refused():
    data = Grid(1, 2).instance("moon-or-sun", clues={"regions": ["a ."], "symbols": ["moon sun"]})
    with pytest.raises(InputError, match="lies in no region"):
        support.solve(data)


@pytest.mark.parametrize(
    ("circles", "lines", "rule"),
    [
        (". . . .", ["es sw es sw", "ne nw ne nw"], "one-line"),
        (". . . w", ["es sw . .", "ne nw . ."], "visits"),
        (". . . .", ["es esw w .", "ne nw . ."], "loops"),
        ("w . . .", ["es sw . .", "ne nw . ."], "white-circles"),
        ("b . . .", ["es sw . .", "ne nw . ."], "black-circles"),
    ],
)
def test_check_names_the_broken_rule(circles, lines, rule):
    data = Grid(2, 4).instance("masyu", clues={"circles": [circles, ". . . ."]})
    assert list(support.broken(data, {"lines": lines})) == [rule]


def test_check_names_each_broken_rule_of_a_tour():
    data = Grid(2, 4).instance("country-road", clues={"regions": ["a a b b"] * 2})
    assert set(support.broken(data, {"lines": ["es sw es sw", "ne nw ne nw"]})) == {"one-line", "regions-once"}

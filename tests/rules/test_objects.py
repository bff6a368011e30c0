"""The genres in which objects are placed, against plain Python."""

from itertools import combinations, permutations, product

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle import EDGE_CASES, STEPS, Grid, assert_solutions, grids, tokens


def ray(grid, cell, side):
    while (cell := (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1])) in grid:
        yield cell


def apart(grid, cells):
    return not any(near in cells for cell in cells for near in grid.touching(cell))


def match(numbers, measure):
    return all(number in ("?", measure(cell)) for cell, number in numbers.items())


def fillings(cells, values):
    """Every dict from some of the cells to values."""
    for chosen in product([None, *values], repeat=len(cells)):
        yield {cell: value for cell, value in zip(cells, chosen, strict=True) if value}


def assert_marks(grid, data, layer, holds):
    assert_solutions(data, ({layer: grid.layer(marks)} for marks in grid.subsets() if holds(marks)))


@given(st.data(), grids().filter(lambda grid: grid.cells))
def test_akari(data, grid):
    numbers = {block: data.draw(st.sampled_from([1, "?", 0, 2])) for block in sorted(grid.blocks)}

    def holds(lamps):
        lit = {cell for lamp in lamps for side in STEPS for cell in ray(grid, lamp, side)}
        return lit == set(grid.cells) - lamps and match(numbers, lambda b: len(lamps & set(grid.neighbours(b))))

    assert_marks(grid, grid.instance("akari", clues={"numbers": grid.layer(numbers)}), "lamps", holds)


def assert_tents(grid, trees, left=None):
    def holds(tents):
        if tents & trees or len(tents) != len(trees) or not apart(grid, tents):
            return False
        graph = nx.Graph((tent, near) for tent in tents for near in grid.neighbours(tent) if near in trees)
        counted = left in (None, len(tents & set(grid.line("left", 0))))
        return counted and len(nx.max_weight_matching(graph)) == len(trees)

    clues = {"trees": grid.layer(trees), "left": [left] + [None] * (grid.rows - 1)}
    assert_marks(grid, grid.instance("tents", clues=clues), "tents", holds)


@given(st.data(), grids().filter(lambda grid: grid.cells), st.sampled_from([None, 1, 0]))
def test_tents(data, grid, left):
    assert_tents(grid, set(data.draw(tokens(grid, "#", max_size=3))), left)


@pytest.mark.parametrize("trees", [{(1, 2), (2, 1), (2, 3), (3, 2)}, {(1, 1), (1, 3)}, {(2, 2)}, set()])
def test_tents_that_can_pair_off_in_several_ways_or_in_none(trees):
    assert_tents(Grid(3, 3), trees)


@given(st.data(), grids().filter(lambda grid: grid.cells))
def test_lighthouses(data, grid):
    numbers = data.draw(tokens(grid, [1, "?", 2, 0], max_size=2))

    def holds(ships):
        seen = {cell: {ship for ship in ships if ship[0] == cell[0] or ship[1] == cell[1]} for cell in numbers}
        placed = apart(grid, ships) and not ships & set(numbers)
        return placed and ships == set().union(*seen.values()) and match(numbers, lambda cell: len(seen[cell]))

    assert_marks(grid, grid.instance("lighthouses", clues={"numbers": grid.layer(numbers)}), "ships", holds)


@given(st.integers(1, 5), st.sets(st.tuples(st.integers(3, 9), st.integers(3, 9)), max_size=2))
def test_binary_stars(offset, doubled):
    grid = Grid(size := 6 - offset, size)
    doubled = {dot for dot in doubled if max(dot) <= 2 * size}
    placings = (set(enumerate(order, 1)) for order in permutations(range(1, size + 1)))
    expected = (
        {"stars": grid.layer(stars)}
        for stars in placings
        if apart(grid, stars) and doubled <= {(a[0] + b[0], a[1] + b[1]) for a, b in combinations(stars, 2)}
    )
    dots = [[row / 2, col / 2] for row, col in sorted(doubled)]
    assert_solutions(grid.instance("binary-stars", clues={"dots": dots}), expected)


def white_quarters(grid, planet, planets, stars, clouds):
    things = {*planets, *stars, *clouds}
    lit = {side for side in STEPS if next((c for c in ray(grid, planet, side) if c in things), None) in stars}
    return ",".join(quarter for quarter in ("nw", "ne", "se", "sw") if lit & set(quarter)) or "dark"


@given(st.data(), st.sampled_from([(1, 1), (1, 0), (0, 1)]))
def test_starlight(data, quotas):
    grid = Grid(4, 4)
    cells = data.draw(st.sets(st.sampled_from(grid.cells), min_size=1, max_size=2))
    placings = [[set()], [set(enumerate(order, 1)) for order in permutations(range(1, 5))]]
    skies = [
        (stars, clouds, {cell: white_quarters(grid, cell, cells, stars, clouds) for cell in cells})
        for stars, clouds in product(placings[quotas[0]], placings[quotas[1]])
        if not stars & clouds and not cells & (stars | clouds)
    ]
    planets = data.draw(st.sampled_from(skies))[2]
    params = {"stars": quotas[0], "clouds": quotas[1]}
    assert_solutions(
        grid.instance("starlight", clues={"planets": grid.layer(planets)}, params=params),
        ({"stars": grid.layer(stars), "clouds": grid.layer(clouds)} for stars, clouds, lit in skies if lit == planets),
    )


@given(st.data(), grids(max_cells=6).filter(lambda grid: grid.cells), st.booleans())
def test_antimatter(data, grid, fill):
    numbers = data.draw(tokens(grid, [1, -1, 0, "?", -2, 3], max_size=2))
    free = [cell for cell in grid.cells if cell not in numbers]

    def holds(circles):
        squares = ({circles.get((r + down, c + right)) for down in (0, 1) for right in (0, 1)} for r, c in circles)
        charge = {cell: 1 if colour == "b" else -1 for cell, colour in circles.items()}
        balanced = match(numbers, lambda cell: sum(charge.get(near, 0) for near in grid.touching(cell)))
        return balanced and all(len(square) > 1 for square in squares) and (not fill or len(circles) == len(free))

    instance = grid.instance("antimatter", clues={"numbers": grid.layer(numbers)}, params={"fill": fill})
    assert_solutions(instance, ({"circles": grid.layer(each)} for each in fillings(free, "bw") if holds(each)))


def assert_heights(genre, grid, numbers):
    alone, change, tallest = {"candles": (4, -1, 4), "trees": (1, 1, 5)}[genre]
    heights = ({c: alone + change * len(each & set(grid.neighbours(c))) for c in each} for each in grid.subsets())
    expected = (
        {"digits": grid.layer(digits)}
        for digits in heights
        if all(1 <= height <= tallest and cell not in numbers for cell, height in digits.items())
        and match(numbers, lambda cell, digits=digits: sum(digits.get(near, 0) for near in grid.touching(cell)))
    )
    assert_solutions(grid.instance(genre, clues={"numbers": grid.layer(numbers)}), expected)


@pytest.mark.parametrize("genre", ["candles", "trees"])
@given(st.data(), grids(max_cells=8, hexes=True).filter(lambda grid: grid.cells))
def test_heights_with_clues(genre, data, grid):
    assert_heights(genre, grid, data.draw(tokens(grid, [4, 3, "?", 6, 2, 0], max_size=2)))


@pytest.mark.parametrize("grid", [*EDGE_CASES, Grid(3, 3, hex=True)], ids=str)
@pytest.mark.parametrize("genre", ["candles", "trees"])
def test_heights_without_clues(genre, grid):
    assert_heights(genre, grid, {})


def follow(grid, cell, step, mirrors, targets):
    """Where the ray from the position `cell` ends, and the cells that it passes."""
    passed = set()
    while (cell := (cell[0] + step[0], cell[1] + step[1])) in grid and cell not in targets:
        passed.add(cell)
        step = {"up": (-step[1], -step[0]), "down": (step[1], step[0]), None: step}[mirrors.get(cell)]
    return cell, passed


def assert_kagami(grid, targets, top, left):
    lasers = [((0, col), (1, 0), power) for col, power in enumerate(top, 1) if power]
    lasers += [((row, 0), (0, 1), power) for row, power in enumerate(left, 1) if power]

    def holds(mirrors):
        rays = [(*follow(grid, cell, step, mirrors, targets), power) for cell, step, power in lasers]
        for target, number in targets.items():
            powers = [power for end, _, power in rays if end == target]
            least = sum(1 if power == "?" else power for power in powers)
            if number != "?" and not (least <= number if "?" in powers else least == number):
                return False
        return all(end in targets for end, _, _ in rays) and set(mirrors) <= {c for ray in rays for c in ray[1]}

    spots = (sorted(cells) for cells in grid.subsets() if apart(grid, cells) and not cells & set(targets))
    placed = (each for cells in spots for each in fillings(cells, ["up", "down"]) if len(each) == len(cells))
    data = grid.instance("kagami", clues={"numbers": grid.layer(targets), "top": top, "left": left})
    assert_solutions(data, ({"mirrors": grid.layer(mirrors)} for mirrors in placed if holds(mirrors)))


@given(st.data(), grids().filter(lambda grid: grid.cells))
def test_kagami(data, grid):
    powers = st.sampled_from([None, None, 1, 2, "?"])
    top, left = (data.draw(st.lists(powers, min_size=size, max_size=size)) for size in (grid.cols, grid.rows))
    assert_kagami(grid, data.draw(tokens(grid, ["?", 1, 2, 3, 0], max_size=3)), top, left)


@pytest.mark.parametrize("number", [2, 3, 4, "?"])
@pytest.mark.parametrize("power", [1, "?"])
def test_two_lasers_on_one_target(number, power):
    assert_kagami(Grid(3, 3), {(3, 3): number}, [2, None, None], [power, None, None])
    assert_kagami(Grid(3, 3), {(3, 3): number}, [2, None, None], [None, power, None])
    assert_kagami(Grid(3, 3), {(3, 3): number, (2, 2): "?"}, [2, None, power], [None] * 3)


def test_a_mirror_sends_its_ray_one_way():
    assert_kagami(Grid(1, 3), {(1, 1): "?", (1, 3): "?"}, [None, 1, None], [None])

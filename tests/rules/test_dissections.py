"""Rectangles, galaxies, dominoes and pills."""

from itertools import combinations_with_replacement, product
from math import prod
from random import Random

import pytest
from hypothesis import given

import oracle
import support
from gridrules.base.errors import InputError
from oracle import Grid
from tilings import RANDOMS, all_parts, assert_parts, connected_sets, covers, pick, points, sides

MEASURES = {"shikaku": prod, "rekuto": sum}


def rectangles(grid):
    return [part for part in all_parts(grid) if prod(sides(part)) == len(part)]


def compare_rectangles(genre, grid, random):
    measure = MEASURES[genre]
    planted = random.choice(list(covers(grid.cells, rectangles(grid))))
    numbers = {
        random.choice(sorted(part)): random.choice([measure(sides(part))] * 4 + ["?", "?", 3])
        for part in planted
        if random.random() < 0.9
    }
    fitting = [
        part
        for part in rectangles(grid)
        if [numbers[cell] for cell in part if cell in numbers] in (["?"], [measure(sides(part))])
    ]
    assert_parts(grid, grid.instance(genre, clues={"numbers": grid.layer(numbers)}), covers(grid.cells, fitting))


@pytest.mark.parametrize("genre", MEASURES)
@given(grid=oracle.grids(), random=RANDOMS)
def test_numbered_rectangles(genre, grid, random):
    compare_rectangles(genre, grid, random)


@pytest.mark.parametrize("grid", oracle.EDGE_CASES)
def test_edge_boards(grid):
    compare_rectangles("shikaku", grid, Random(1))
    compare_rectangles("rekuto", grid, Random(2))
    compare_galaxies(grid, Random(3))


@pytest.mark.parametrize("grid", oracle.EDGE_CASES)
def test_all_dissections_into_rectangles(grid):
    assert_parts(grid, grid.instance("rectangles"), covers(grid.cells, rectangles(grid)))


@pytest.mark.parametrize("genre", MEASURES)
@pytest.mark.parametrize("number", [0, 999999])
def test_impossible_rectangle(genre, number):
    grid = Grid(2, 2)
    assert_parts(grid, grid.instance(genre, clues={"numbers": grid.layer({(1, 1): number})}), [])


def center(part):
    return tuple(sum(axis) / len(part) for axis in zip(*part, strict=True))


def compare_galaxies(grid, random):
    touched = points(grid)
    galaxies = [
        part
        for part in all_parts(grid)
        for y, x in [center(part)]
        if {(2 * y - row, 2 * x - col) for row, col in part} == part and touched[y, x] <= part
    ]
    centers = {center(part) for part in random.choice(list(covers(grid.cells, galaxies)))}
    if random.random() < 0.4:
        centers ^= {random.choice(list(touched))}
    tilings = covers(grid.cells, [part for part in galaxies if center(part) in centers])
    data = grid.instance("spiral-galaxies", clues={"centers": [list(point) for point in sorted(centers)]})
    assert_parts(grid, data, [parts for parts in tilings if len(parts) == len(centers)])


@given(oracle.grids(), RANDOMS)
def test_galaxies(grid, random):
    compare_galaxies(grid, random)


@pytest.mark.parametrize(
    ("grid", "centers", "count"),
    [
        (Grid(3, 3), [[2, 2]], 1),
        (Grid(3, 3), [[1, 1], [3, 3], [2, 2]], 1),
        (Grid(1, 3), [[1, 1]], 0),
        (Grid(1, 2), [[1, 1], [1, 2]], 1),
        (Grid(1, 5), [[1, 2], [1, 4]], 0),
        (Grid(1, 3), [[1, 1], [1, 2.5], [1, 3]], 0),
        (Grid(1, 2, frozenset({(1, 2)})), [[1, 1], [1, 2]], 0),
    ],
)
def test_galaxy_counts(grid, centers, count):
    data = grid.instance("spiral-galaxies", clues={"centers": centers})
    assert support.count(data) == support.count(data, plain=True) == count


@pytest.mark.parametrize("column", [1, 3])
def test_lopsided_galaxy_is_at_fault(column):
    data = Grid(1, 3).instance("spiral-galaxies", clues={"centers": [[1, column]]})
    assert set(support.broken(data, {"parts": ["1 1 1"]})) == {"half-turns"}


def faces(parts, numbers):
    return sorted(tuple(sorted(numbers[cell] for cell in part)) for part in parts if len(part) == 2)


@given(oracle.grids(max_cells=12, hexes=True), RANDOMS)
def test_dominoes(grid, random):
    numbers = {cell: random.choice("00112233?") for cell in grid.cells}

    def distinct(parts):
        told = [face for face in faces(parts, numbers) if "?" not in face]
        return len(told) == len(set(told))

    data = grid.instance("dominoes", clues={"numbers": grid.layer(numbers)})
    assert_parts(grid, data, filter(distinct, covers(grid.cells, connected_sets(grid, 2))))


def bars(grid):
    return [part for size in (2, 3) for part in connected_sets(grid, size) if 1 in sides(part)]


@pytest.mark.parametrize("grid", [*oracle.EDGE_CASES, Grid(3, 4)])
def test_all_dissections_into_bars(grid):
    assert_parts(grid, grid.instance("bars"), covers(grid.cells, bars(grid)))


@pytest.mark.parametrize("grid", [Grid(3, 4), Grid(1, 9), Grid(4, 3, frozenset({(1, 1), (1, 2), (4, 3)}))])
@given(random=RANDOMS)
def test_domino_pills(grid, random):
    dominoes = list(combinations_with_replacement(range(2), 2))
    tilings = list(covers(grid.cells, bars(grid)))
    numbers = {cell: random.randrange(3) for cell in grid.cells}
    planted = pick(random, (parts for parts in tilings if len(faces(parts, numbers)) == 3), [])
    for part, face in zip((part for part in planted if len(part) == 2), dominoes, strict=True):
        numbers.update(zip(part, face, strict=True))

    def values(parts, filled):
        return sorted(sum(filled[cell] for cell in part) for part in parts if len(part) == 3)

    pills, untold = values(planted, numbers), random.sample(grid.cells, random.randrange(3))
    fillings = [numbers | dict(zip(untold, told, strict=True)) for told in product(range(7), repeat=len(untold))]
    clues = {"numbers": grid.layer(numbers | dict.fromkeys(untold, "?"))}
    expected = [
        parts
        for parts in tilings
        if any(faces(parts, filled) == dominoes and values(parts, filled) == pills for filled in fillings)
    ]
    assert_parts(grid, grid.instance("domino-pills", clues=clues, params={"max": 1, "pills": pills}), expected)


@pytest.mark.parametrize(
    ("numbers", "params", "parts", "rule"),
    [
        ("1 1 1", {"max": 999999, "pills": [3]}, "1 1 1", "domino-set"),
        ("0 0 5 5", {"max": 0, "pills": []}, "1 1 2 2", "domino-set"),
        ("0 0 0 0", {"max": 0, "pills": []}, "1 1 2 2", "domino-set"),
        ("? ? 1 1 5 5 5", {"max": 1, "pills": [15]}, "1 1 2 2 3 3 3", "domino-set"),
        ("0 0 1 1 1", {"max": 0, "pills": []}, "1 1 2 2 2", "pill-values"),
        ("0 0 1 1 ?", {"max": 0, "pills": [2, 999999]}, "1 1 2 2 2", "pill-values"),
    ],
)
def test_wrong_set_of_dominoes_or_pills(numbers, params, parts, rule):
    data = Grid(1, len(numbers.split())).instance("domino-pills", clues={"numbers": [numbers]}, params=params)
    assert support.solve(data)["status"] == "none"
    assert set(support.broken(data, {"parts": [parts]})) == {rule}


def test_large_full_set_of_dominoes():
    grid, random = Grid(21, 22), Random(0)
    dominoes = list(combinations_with_replacement(range(21), 2))
    random.shuffle(dominoes)
    numbers = dict(zip(grid.cells, (number for face in dominoes for number in face), strict=True))
    data = grid.instance("dominoes", clues={"numbers": grid.layer(numbers)})
    solution = support.solve(data)["solutions"][0]
    found = dict(zip(grid.cells, " ".join(solution["parts"]).split(), strict=True))
    parts = [[cell for cell in found if found[cell] == label] for label in set(found.values())]
    assert faces(parts, numbers) == sorted(dominoes)


@pytest.mark.parametrize("genre", ["dominoes", "domino-pills"])
def test_cell_without_a_number_is_refused(genre):
    with pytest.raises(InputError, match="needs a number"):
        support.solve(Grid(1, 2).instance(genre, clues={"numbers": ["0 ."]}))

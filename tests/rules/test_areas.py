"""Nurikabe, Cave, Kurodoko and Snake against plain Python."""

from itertools import combinations, count, takewhile

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import support
from gridrules.base.errors import InputError
from oracle import EDGE_CASES, STEPS, Grid, assert_shadings, assert_solutions, grids, tokens


def white(grid, black):
    return set(grid.cells) - black


def are_islands(grid, land, numbers):
    clues = [(len(group), [numbers[cell] for cell in group if cell in numbers]) for group in grid.groups(land)]
    return land >= set(numbers) and all(held in ([size], ["?"]) for size, held in clues)


def is_nurikabe(grid, black, numbers):
    pool = any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= black for r, c in black)
    return not pool and are_islands(grid, white(grid, black), numbers) and len(grid.groups(black)) <= 1


def seen(land, cell):
    rays = (((cell[0] + k * down, cell[1] + k * right) for k in count(1)) for down, right in STEPS.values())
    return 1 + sum(len(list(takewhile(land.__contains__, ray))) for ray in rays)


def is_in_sight(grid, black, numbers):
    land = white(grid, black)
    counted = all(cell in land and number in ("?", seen(land, cell)) for cell, number in numbers.items())
    return counted and len(grid.groups(land)) <= 1


def is_cave(grid, black, numbers):
    outside = all(any(len(grid.neighbours(cell)) < 4 for cell in group) for group in grid.groups(black))
    return outside and is_in_sight(grid, black, numbers)


def is_kurodoko(grid, black, numbers):
    return len(grid.groups(black)) == len(black) and is_in_sight(grid, black, numbers)


GENRES = {"nurikabe": is_nurikabe, "cave": is_cave, "kurodoko": is_kurodoko}


def assert_genre(genre, grid, numbers, fixed=None):
    fixed = fixed or {}
    agreeing = (black for black in grid.subsets() if all((c in black) == (t == "#") for c, t in fixed.items()))
    data = grid.instance(genre, clues={"numbers": grid.layer(numbers)}, given={"black": grid.layer(fixed)})
    assert_solutions(data, ({"black": grid.layer(black)} for black in agreeing if GENRES[genre](grid, black, numbers)))


@pytest.mark.parametrize("genre", GENRES)
@given(st.data(), grids().filter(lambda grid: grid.cells))
def test_random_clues(genre, data, grid):
    numbers = data.draw(tokens(grid, [2, 3, "?", 1, 4, 5, 0], max_size=3))
    assert_genre(genre, grid, numbers, data.draw(tokens(grid, "#x", max_size=1)))


@pytest.mark.parametrize("grid", EDGE_CASES, ids=str)
@pytest.mark.parametrize("genre", GENRES)
@pytest.mark.parametrize("number", ["?", 3, 999999])
def test_one_clue(genre, grid, number):
    assert_genre(genre, grid, {(1, 1): number})


@pytest.mark.parametrize(
    "numbers",
    [{(1, 1): "?", (3, 3): "?"}, {(2, 2): "?", (1, 4): 2}, {(1, 1): 2, (1, 3): 1, (3, 2): 3}, {(1, 1): 1, (1, 2): 1}],
)
def test_nurikabe_with_several_islands(numbers):
    assert_genre("nurikabe", Grid(3, 4), numbers)


@given(tokens(Grid(5, 5), [3, 4, 2, 6, 1, 8], max_size=4).filter(lambda numbers: len(numbers) > 1))
def test_nurikabe_lemmas_keep_every_solution(numbers):
    data = Grid(5, 5).instance("nurikabe", clues={"numbers": Grid(5, 5).layer(numbers)})
    assert support.count(data) == support.count(data, plain=True)


@pytest.mark.parametrize("size", [60, 61, 62])
def test_a_long_island_gets_to_its_last_cell(size):
    grid = Grid(1, 64)
    sea = {(1, col) for col in range(size + 1, 65)}
    data = grid.instance("nurikabe", clues={"numbers": grid.layer({(1, 1): size})})
    assert_solutions(data, [{"black": grid.layer(sea)}])


@given(st.data(), grids(hexes=True).filter(lambda grid: grid.cells))
def test_islands(data, grid):
    numbers = data.draw(tokens(grid, [2, 1, "?", 3], max_size=2))
    assert_shadings(grid, "islands", lambda black: are_islands(grid, black, numbers), {"numbers": grid.layer(numbers)})


def snake_ends(grid, black):
    """The two ends if the cells are a snake, and else None."""
    graph = grid.graph(black)
    if len(black) < 2 or not nx.is_tree(graph) or max(degree for _, degree in graph.degree) > 2:
        return None
    if any(b in grid.touching(a) and nx.shortest_path_length(graph, a, b) > 2 for a, b in combinations(black, 2)):
        return None
    return {cell for cell, degree in graph.degree if degree == 1}


@pytest.mark.parametrize("grid", [*EDGE_CASES, Grid(2, 4), Grid(3, 3, hex=True)], ids=str)
def test_snake_shape(grid):
    assert_shadings(grid, "snake-shape", lambda black: snake_ends(grid, black))


@given(st.data(), grids().filter(lambda grid: grid.cells))
def test_snake(data, grid):
    ends = set(data.draw(tokens(grid, "#", max_size=2)))
    top = data.draw(st.sampled_from([None, 1, 2]))

    def holds(black):
        found = snake_ends(grid, black)
        return found and ends <= found and top in (None, len(black & set(grid.line("top", 0))))

    instance = grid.instance("snake", clues={"ends": grid.layer(ends), "top": [top] + [None] * (grid.cols - 1)})
    assert_solutions(instance, ({"black": grid.layer(black)} for black in grid.subsets() if holds(black)))


def test_a_snake_has_no_third_end():
    with pytest.raises(InputError, match="two ends, but more are marked"):
        support.solve(Grid(1, 4).instance("snake", clues={"ends": ["# # . #"]}))

"""The digit genres in plain Python. A filling is a dict from cells to digits, which leaves out empty cells."""

from functools import cache
from itertools import combinations, cycle, groupby, permutations, product

import networkx as nx
from hypothesis import strategies as st

from oracle import Grid, assert_solutions, tokens

SIDES = ("top", "bottom", "left", "right")
SPIRALS = {
    1: ["1"],
    3: ["1 2 3", "8 9 4", "7 6 5"],
    4: ["1 2 3 4", "12 13 14 5", "11 16 15 6", "10 9 8 7"],
    5: ["1 2 3 4 5", "16 17 18 19 6", "15 24 25 20 7", "14 23 22 21 8", "13 12 11 10 9"],
}


def read(filling, cells):
    return [filling.get(cell) for cell in cells]


def filled(line):
    return [digit for digit in line if digit is not None]


def distinct(line):
    return len(set(filled(line))) == len(filled(line))


def members(labels):
    return [[cell for cell in labels if labels[cell] == label] for label in sorted(set(labels.values()))]


def all_different(cells, values, groups):
    """Every filling without a repeat in any group. None among the values lets a cell stay empty."""
    found = [{}]
    for cell in cells:
        peers = {other for group in groups if cell in group for other in group}
        found = [
            filling if value is None else filling | {cell: value}
            for filling in found
            for value in values
            if value is None or value not in read(filling, peers)
        ]
    return found


@cache
def latin(grid, values):
    if grid.rows != grid.cols:
        return []
    found = [{}]
    for row in filter(None, grid.lines()[: grid.rows]):
        options = [dict(zip(cells, values, strict=True)) for cells in permutations(row, len(values))]
        found = [
            f | more
            for f in found
            for more in options
            if not any(f[a] == more[b] for a in f for b in more if a[1] == b[1])
        ]
    return [f for f in found if all(digit_count(read(f, line)) == len(values) for line in grid.lines() if line)]


def latin_with_gaps(grid, gaps=0):
    return latin(grid, range(1, grid.cols - gaps + 1)) if gaps <= grid.cols else []


def counts_along(spiral, filling, most):
    order = sorted(filling, key=lambda cell: int(spiral[cell[0] - 1].split()[cell[1] - 1]))
    return all(a == b for a, b in zip(read(filling, order), cycle(range(1, most + 1))))


def spirals(grid, spiral, most):
    return [f for f in latin(grid, range(1, most + 1)) if counts_along(spiral, f, most)]


def region_by_region(labels, options):
    each = [[dict(pairs) for pairs in options(region)] for region in members(labels)]
    return [{cell: digit for part in parts for cell, digit in part.items()} for parts in product(*each)]


def region_digits(labels):
    return region_by_region(labels, lambda cells: (enumerated(order) for order in permutations(cells)))


def enumerated(cells):
    return ((cell, number) for number, cell in enumerate(cells, 1))


def equal_pairs(filling):
    return [(a, b) for a, b in combinations(filling, 2) if filling[a] == filling[b]]


def hakyuu(grid, labels):
    def too_close(a, b, digit):
        return (a[0] == b[0] or a[1] == b[1]) and abs(a[0] - b[0] + a[1] - b[1]) <= digit

    return [f for f in region_digits(labels) if not any(too_close(a, b, f[a]) for a, b in equal_pairs(f))]


def equal_digits_touch(grid, filling):
    return any(a in grid.touching(b) for a, b in equal_pairs(filling))


def capsules(grid, labels):
    return [f for f in region_digits(labels) if not equal_digits_touch(grid, f)]


def nanro(grid, labels):
    def options(cells):
        return ([(cell, n) for cell in some] for n in range(1, len(cells) + 1) for some in combinations(cells, n))

    return [
        f
        for f in region_by_region(labels, options)
        if not any(labels[a] != labels[b] and a in grid.neighbours(b) for a, b in equal_pairs(f))
        and not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= set(f) for r, c in f)
        and len(grid.groups(f)) <= 1
    ]


def consecutive(line):
    digits = sorted(filled(line))
    return not digits or digits == list(range(digits[0], digits[0] + len(digits)))


def renban(grid, labels):
    return [f for f in latin_with_gaps(grid) if all(consecutive(read(f, region)) for region in members(labels))]


@cache
def snakes(grid, most):
    def keeps_clear(path):
        return all(
            j - i <= 2 - (a in grid.neighbours(b))
            for (i, a), (j, b) in combinations(enumerate(path), 2)
            if a in grid.touching(b)
        )

    graph = grid.graph()
    paths = (path for head, tail in permutations(grid.cells, 2) for path in nx.all_simple_paths(graph, head, tail))
    numbered = {frozenset((cell, i % most + 1) for i, cell in enumerate(path)) for path in paths if keeps_clear(path)}
    return [dict(pairs) for pairs in sorted(map(sorted, numbered))]


def visible(line):
    heights = [0, *filled(line)]
    return sum(height > max(heights[:index]) for index, height in enumerate(heights) if index)


def between_gaps(line):
    first, second = (index for index, digit in enumerate(line) if digit is None)
    return sum(line[first + 1 : second])


def nth_digit(position):
    return lambda line: dict(enumerate(filled(line), 1)).get(position)


def digit_count(line):
    return len(filled(line))


def group_sums(line):
    return [sum(group) for is_digit, group in groupby(line, lambda digit: digit is not None) if is_digit]


def sightlines(grid, sides=SIDES):
    """The positions seen from each side and index, blocks included."""
    whole = Grid(grid.rows, grid.cols)
    return {
        (side, index): whole.line(side, index)
        for side in sides
        for index in range(grid.cols if side in ("top", "bottom") else grid.rows)
    }


def agrees(clue, value):
    if isinstance(clue, list):
        return len(clue) == len(value) and all(map(agrees, clue, value))
    return value is not None and clue in ("?", value)


def assert_fillings(grid, genre, fillings, given=None, **fields):
    given = given or {}
    kept = (f for f in fillings if all(f.get(cell, "x") == token for cell, token in given.items()))
    data = grid.instance(genre, **fields) | ({"given": {"digits": grid.layer(given)}} if given else {})
    assert_solutions(data, ({"digits": grid.layer(filling)} for filling in kept))


def givens(grid, fillings):
    """A strategy for a few given cells, which mostly agree with one of the fillings."""
    if not grid.cells:
        return st.just({})
    wild = tokens(grid, [1, 2, "x", 9], max_size=2)
    if not fillings:
        return wild
    cells = st.sets(st.sampled_from(grid.cells), max_size=3)
    true = st.builds(lambda f, some: {cell: f.get(cell, "x") for cell in some}, st.sampled_from(fillings), cells)
    return st.one_of(true, true.map(dict), wild)


def assert_outside_clues(data, grid, genre, fillings, measure, sides=SIDES, odd=("?", 1, 2, 999999), **fields):
    """Draw clues that `measure` gives for one filling, at times with an `odd` one, and compare the solutions."""
    lines = sightlines(grid, sides)
    model = data.draw(st.sampled_from(fillings)) if fillings else None
    places = data.draw(st.sets(st.sampled_from(list(lines)), min_size=1, max_size=3))
    told = {place: measure(read(model, lines[place])) for place in places if model is not None}
    told |= data.draw(st.dictionaries(st.sampled_from(list(lines)), st.sampled_from(odd), max_size=1))
    told = {place: clue for place, clue in told.items() if clue is not None}
    clues = {side: [told.get(place) for place in lines if place[0] == side] for side in sides}
    kept = [f for f in fillings if all(agrees(clue, measure(read(f, lines[place]))) for place, clue in told.items())]
    assert_fillings(grid, genre, kept, data.draw(givens(grid, kept)), clues=clues, **fields)

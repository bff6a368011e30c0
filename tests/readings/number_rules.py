"""The general rules of the genres that are filled with numbers."""

from itertools import groupby, pairwise
from string import ascii_uppercase

from oracle import STEPS, Grid
from readings import by_label, distinct, reading, told
from readings.shading_rules import divided, groups_inside

HOLED = Grid(2, 3, frozenset({(1, 2)}))


def digits_in(cells, digits):
    return [digits[cell] for cell in cells if cell in digits]


def first_seen(grid, cell, way, digits):
    """The nearest digit before a block, or 0."""
    return next(iter(digits_in(grid.ray(cell, way, grid.blocks), digits)), 0)


def successive(grid, cells):
    """For each row and column, the pairs of these cells that follow each other, with the count of places between."""
    for line in grid.lines():
        pairs = pairwise(cell for cell in line if cell in cells)
        yield [(a, b, sum(b) - sum(a) - 1) for a, b in pairs]


def any_digits(grid, *pool):
    return grid.instance("any-digits", params={"pool": list(pool)})


@reading("one-to-nine", boards=[Grid(1, 2)], answers={"digits": [None, 0, *range(1, 11)]})
def one_to_nine(grid, digits):
    return all(1 <= digits.get(cell, 0) <= 9 for cell in grid.cells)


@reading("region-size-digits")
def region_size_digits(regions, digits):
    return digits.keys() <= regions.keys() and all(digits_in(each, digits) == [len(each)] for each in by_label(regions))


@reading("unequal-neighbours")
def unequal_neighbours(grid, value):
    return all(distinct(digits_in(edge, value)) for edge in grid.edges)


@reading("counting-digits")
def counting_digits(grid, value):
    return all(n == len(digits_in(grid.neighbours(cell), value)) for cell, n in value.items())


@reading("block-sums", hosts=[any_digits(HOLED, 1, 2)])
def block_sums(grid, sums, digit):
    return all(sum(digits_in((grid.step(cell, way) for way in STEPS), digit)) == n for cell, n in told(sums))


@reading(
    "letters-per-line",
    boards=[Grid(2, 2), Grid(3, 3, frozenset({(1, 1), (2, 2), (3, 3), (1, 2)}), torus=True)],
    params={"count": [1, 2]},
    answers={"letters": [None, *"ABC"]},
)
def letters_per_line(grid, count, letters):
    return all("".join(sorted(digits_in(line, letters))) == ascii_uppercase[:count] for line in grid.lines())


@reading("digit-snakes", boards=[Grid(1, 5), Grid(2, 3)], answers={"digits": [None, *range(1, 6)]})
def digit_snakes(grid, digits):
    snakes = [sorted(group, key=digits.get) for group in grid.groups(digits.keys())]
    linked = all(b in grid.neighbours(a) for snake in snakes for a, b in pairwise(snake))
    return linked and all(digits_in(snake, digits) == [1, 2, 3, 4, 5] for snake in snakes)


@reading("nothing-ahead", hosts=[any_digits(Grid(1, 5, frozenset({(1, 4)})), 1, 2)])
def nothing_ahead(grid, digit):
    necks = [(grid.step(cell, way), way) for cell in digit if digit[cell] == 2 for way in STEPS]
    return not any(digits_in(grid.ray(head, way, grid.blocks), digit) for head, way in necks if digit.get(head) == 1)


@reading("region-pairs")
def region_pairs(grid, regions, walls, digits):
    def paired(region):
        pairs = [sorted(cell for cell in region if digits.get(cell) == n) for n in range(1, len(region) // 2 + 1)]
        dominoes = [pair for pair in pairs if len(pair) == 2 and pair[1] in grid.neighbours(pair[0])]
        return 2 * sum(not divided(grid, regions, walls, *pair) for pair in dominoes) == len(region)

    return digits.keys() <= regions.keys() and all(map(paired, by_label(regions)))


@reading("no-equal-2x2")
def no_equal_2x2(grid, digit):
    return not any(len(found := digits_in(square, digit)) == 4 and len(set(found)) == 1 for square in grid.squares)


@reading("districts")
def districts(grid, regions, walls, digit):
    alike = [cells & region for cells in by_label(digit) for region in by_label(regions)]
    borders = [edge for edge in grid.edges if divided(grid, regions, walls, *edge)]
    whole = all(len(groups_inside(grid, regions, walls, cells)) <= 1 for cells in alike)
    return whole and all(distinct(digits_in(edge, digit)) for edge in borders)


@reading("groups-up-to", params={"most": [1, 2, 3]})
def groups_up_to(grid, member, most):
    return all(len(group) <= most for group in grid.groups(member))


@reading("uneven-spacing")
def uneven_spacing(grid, member):
    return all(
        len(list(same)) == 1 for line in successive(grid, member) for _, same in groupby(gap for *_, gap in line)
    )

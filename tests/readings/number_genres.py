"""Genres that are filled with numbers or letters."""

from itertools import combinations, pairwise, permutations, product
from math import prod

from oracle import SLANTS, STEPS, Grid
from readings import by_label, distinct, reading, told
from readings.core_digits import (
    consecutive_regions,
    distinct_lines,
    latin,
    no_equal_touch,
    now_and_then,
    region_digits,
    self_counting_regions,
    unequal_across_borders,
)
from readings.core_words import WORDS, crossword
from readings.number_rules import (
    block_sums,
    counting_digits,
    digit_snakes,
    digits_in,
    districts,
    first_seen,
    letters_per_line,
    no_equal_2x2,
    nothing_ahead,
    one_to_nine,
    region_pairs,
    region_size_digits,
    successive,
    unequal_neighbours,
)
from readings.shading_rooms import rooms
from readings.shading_rules import divided, one_area, thin, whole_regions

UNKNOWN = {"unknown": now_and_then}


def board(*blocks, **clues):
    """A board with a block at each #, each row a word."""
    layer = [" ".join(row) for row in blocks]
    return {"rows": len(blocks), "cols": len(blocks[0]), "clues": {"blocks": layer, **clues}}


def up_to(most):
    return {"digits": [None, *range(1, most + 1)]}


def each_cell(values):
    """Candidates in which each cell has one of `values(grid, cell)`, with None for empty."""

    def candidates(grid):
        picks = product(*(values(grid, cell) for cell in grid.cells))
        return ({cell: n for cell, n in zip(grid.cells, pick, strict=True) if n is not None} for pick in picks)

    return candidates


def one_per_region(regions):
    """Candidates with the size of each region in one of its cells."""
    areas = by_label(regions)
    return (dict(zip(cells, map(len, areas), strict=True)) for cells in product(*areas))


def ordered_regions(regions):
    """Candidates with the digits from 1 in each region, in any order."""
    orders = product(*(permutations(sorted(region)) for region in by_label(regions)))
    return ({cell: n for cells in order for n, cell in enumerate(cells, 1)} for order in orders)


def ordered_rows(grid):
    return ordered_regions({cell: cell[0] for cell in grid.cells})


def in_line(grid, cell):
    """The other cells of its row and column."""
    return {other for line in grid.lines() if cell in line for other in line} - {cell}


def neighbour_counts(grid, cells):
    return {cell: sum(near in cells for near in grid.neighbours(cell)) for cell in cells}


def counted_shadings(grid, unknown):
    """Candidates in which the digits count their neighbours, a 0 too."""
    found = (neighbour_counts(grid, {*cells, *unknown}) for cells in grid.subsets() if unknown.isdisjoint(cells))
    return ({cell: n for cell, n in digits.items() if cell not in unknown} for digits in found)


def _letter_rows(grid, count):
    row = [*"ABC"[:count], *[None] * (grid.cols - count)]
    for rows in product(dict.fromkeys(permutations(row)), repeat=grid.rows):
        yield {(y, x): letter for y, row in enumerate(rows, 1) for x, letter in enumerate(row, 1) if letter}


@reading("easy-as-abc", boards=[Grid(3, 3)], params={"count": [2]}, answers={"letters": _letter_rows})
def easy_as_abc(grid, sides, count, letters):
    return letters_per_line(grid, count, letters) and all(digits_in(line, letters)[0] == n for line, n in told(sides))


@reading(
    "rooms-of-factors", boards=[Grid(3, 3)], clues={"products": [2, 3, 4, 6, 12, "?"]}, answers={"digits": ordered_rows}
)
def rooms_of_factors(grid, regions, products, digits):
    found = {regions[min(region)]: prod(digits_in(region, digits)) for region in by_label(regions)}
    return latin(grid, digits) and all(found[regions[cell]] == n for cell, n in told(products))


@reading("minarism", boards=[Grid(3, 3)], clues={"differences": [1, 2, "?"]}, answers={"digits": ordered_rows})
def minarism(grid, signs, differences, digits):
    def fall(edge):
        one, other = digits_in(grid.around(edge), digits)
        return one - other

    ordered = all((fall(edge) > 0) == (sign == "gt") for edge, sign in signs.items())
    return latin(grid, digits) and ordered and all(abs(fall(edge)) == n for edge, n in told(differences))


@reading("hanare", boards=[Grid(3, 4)], answers={"digits": one_per_region})
def hanare(grid, regions, digits):
    pairs = [pair for line in successive(grid, digits) for pair in line]
    return region_size_digits(regions, digits) and all(abs(digits[a] - digits[b]) == gap for a, b, gap in pairs)


@reading("putteria", boards=[Grid(3, 4)], answers={"digits": one_per_region})
def putteria(grid, regions, digits):
    apart = len(grid.groups(digits.keys())) == len(digits)
    return region_size_digits(regions, digits) and apart and distinct_lines(grid, digits)


def _up_to_two_snakes(grid):
    """Also those that touch."""
    paths = [[cell] for cell in grid.cells]
    for _ in range(4):
        paths = [[*path, near] for path in paths for near in grid.neighbours(path[-1]) if near not in path]
    snakes = [{cell: n for n, cell in enumerate(path, 1)} for path in paths]
    return [{}, *snakes, *(a | b for a, b in combinations(snakes, 2) if a.keys().isdisjoint(b))]


@reading(
    "hebi",
    boards=[board("....", ".#..", "...."), board("." * 11), board(".....#.....")],
    answers={"digits": _up_to_two_snakes},
)
def hebi(grid, arrows, digits):
    shown = all(n in ("?", first_seen(grid, cell, way, digits)) for cell, (n, way) in told(arrows))
    return digit_snakes(grid, digits) and nothing_ahead(grid, digits) and shown


@reading(
    "kazunori",
    boards=[rooms("aabb", "aabb")],
    clues={"sums": [2, 3, 4, "?"]},
    answers={"digits": each_cell(lambda *_: [1, 2])},
)
def kazunori(grid, regions, walls, sums, digits):
    added = all(sum(digits_in(grid.around(edge), digits)) == n for edge, n in told(sums))
    return added and region_pairs(grid, regions, walls, digits) and no_equal_2x2(grid, digits)


@reading(
    "makaro",
    boards=[board("...", ".#.", "...", regions=["a a b", "a . b", "c c b"])],
    answers={"digits": ordered_regions},
)
def makaro(grid, regions, arrows, digits):
    def greatest(cell, way):
        others = digits_in((grid.step(cell, other) for other in STEPS if other != way), digits)
        return digits.get(grid.step(cell, way), 0) > max(others, default=0)

    return (
        region_digits(regions, digits)
        and unequal_neighbours(grid, digits)
        and all(greatest(*a) for a in arrows.items())
    )


@reading(
    "meandering-numbers",
    boards=[rooms("aabb", "aabb", blocks=[". . . ."] * 2)],
    answers={"digits": ordered_regions},
)
def meandering_numbers(grid, regions, digits):
    steps = [pair for region in by_label(regions) for pair in pairwise(sorted(region, key=digits.get))]
    return no_equal_touch(grid, digits) and all(b in grid.neighbours(a) for a, b in steps)


@reading("cojun", boards=[Grid(3, 3)], answers={"digits": ordered_regions})
def cojun(grid, regions, digits):
    stacked = [(cell, below) for cell in regions if regions.get(below := grid.step(cell, "s")) == regions[cell]]
    return unequal_neighbours(grid, digits) and all(digits[upper] > digits[lower] for upper, lower in stacked)


def _around_printed(reach):
    """Candidates with the printed numbers, and elsewhere any number up to `reach`."""

    def candidates(grid, numbers):
        return each_cell(lambda _, cell: [numbers[cell]] if cell in numbers else range(1, reach + 1))(grid)

    return candidates


@reading(
    "renban-madoguchi",
    boards=[rooms("aa", "bc", numbers=["3 .", ". ."], walls=[]), rooms("aaa", "abb", numbers=["2 . .", ". . 5"])],
    answers={"digits": _around_printed(7)},
)
def renban_madoguchi(grid, regions, walls, numbers, digits):
    thick = {edge for edge in grid.edges if divided(grid, regions, walls, *edge)}

    def length(a, b):
        along = "ns" if a[0] == b[0] else "ew"
        beside = [zip(grid.ray(a, way), grid.ray(b, way), strict=True) for way in along]
        return 1 + sum([*(edge in thick for edge in edges), False].index(False) for edges in beside)

    return consecutive_regions(regions, digits) and all(abs(digits[a] - digits[b]) == length(a, b) for a, b in thick)


@reading(
    "bosanowa",
    boards=[
        board("..", "..", numbers=["2 .", ". ."]),
        board("...", "#.#", numbers=["2 . .", ". . ."]),
        board("..#", "#.#", "#.#") | {"board": "torus"},
    ],
    clues={"numbers": [1, 2]},
    answers={"digits": _around_printed(8)},
)
def bosanowa(grid, numbers, digits):
    return all(n == sum(abs(n - digits[near]) for near in grid.neighbours(cell)) for cell, n in digits.items())


@reading("sukoro", boards=[Grid(3, 3)], clues=UNKNOWN, answers={"digits": counted_shadings})
def sukoro(grid, unknown, digits):
    values = neighbour_counts(grid, unknown | digits.keys()) | digits
    in_range = all(1 <= n <= 4 for n in values.values())
    return (
        in_range
        and counting_digits(grid, values)
        and unequal_neighbours(grid, values)
        and one_area(grid, values.keys())
    )


@reading("sukoro-room", boards=[rooms("abc", "dde", "fgg")], clues=UNKNOWN, answers={"digits": counted_shadings})
def sukoro_room(grid, regions, unknown, digits):
    values = neighbour_counts(grid, unknown | digits.keys())
    varied = all(distinct(digits_in(region, values)) for region in by_label(regions))
    in_range = all(1 <= n <= 4 for n in values.values())
    return in_range and varied and whole_regions(regions, set(values)) and one_area(grid, values.keys())


def _sights(grid, cells):
    return {cell: sum(len(grid.ray(cell, way, cells)) for way in STEPS) for cell in cells}


def _sighted_shadings(grid, unknown):
    found = (_sights(grid, {*cells, *unknown}) for cells in grid.subsets() if unknown.isdisjoint(cells))
    return ({cell: n for cell, n in digits.items() if cell not in unknown} for digits in found)


@reading("view", boards=[Grid(3, 3)], clues=UNKNOWN, answers={"digits": _sighted_shadings})
def view(grid, unknown, digits):
    values = _sights(grid, unknown | digits.keys())
    return unequal_neighbours(grid, values) and one_area(grid, values.keys())


def _region_counts(regions, cells):
    return {cell: sum(regions[other] == regions[cell] for other in cells) for cell in cells}


def _counted_regions(grid, regions, unknown):
    found = (_region_counts(regions, {*cells, *unknown}) for cells in grid.subsets() if unknown.isdisjoint(cells))
    return ({cell: n for cell, n in digits.items() if cell not in unknown} for digits in found)


@reading("nanro", boards=[Grid(3, 3)], answers={"digits": _counted_regions})
def nanro(grid, regions, unknown, digits):
    values = _region_counts(regions, unknown | digits.keys())
    shaped = thin(grid, set(values)) and one_area(grid, values.keys())
    return shaped and self_counting_regions(regions, unknown, digits) and unequal_across_borders(grid, regions, values)


_NINE = {"digits": each_cell(lambda *_: range(1, 10))}


@reading("kakuru", boards=[board(".#.."), board(".#", "..")], clues={"sums": [4, 7, 10, "?"]}, answers=_NINE)
def kakuru(grid, sums, digits):
    around = {cell: digits_in((grid.step(cell, way) for way in (*STEPS, *SLANTS)), digits) for cell in sums}
    added = all(sum(around[cell]) == n for cell, n in told(sums))
    return one_to_nine(grid, digits) and added and all(map(distinct, around.values())) and no_equal_touch(grid, digits)


@reading(
    "number-rope",
    boards=[board(".#", "..", ropes=[{"cells": cells}]) for cells in ([[1, 1], [2, 1], [2, 2]], [[2, 2], [2, 1]])],
    clues={"sums": [6, 8, "?"]},
    answers=_NINE,
)
def number_rope(grid, sums, ropes, digits):
    slopes = [{b - a for a, b in pairwise(digits_in(cells, digits))} for cells, _ in ropes]
    return (
        all(each in ({1}, {-1}) for each in slopes)
        and block_sums(grid, sums, digits)
        and unequal_neighbours(grid, digits)
    )


@reading("san-anko", boards=[board(".#.", "...")], answers=up_to(3))
def san_anko(grid, sums, digits):
    triples = [digits_in(group, digits) for group in grid.groups(digits.keys())]
    return all(triple in ([1] * 3, [2] * 3, [3] * 3) for triple in triples) and block_sums(grid, sums, digits)


def _two_letters_each(regions):
    def placings(region):
        pairs = product(combinations(sorted(region), 2), permutations(STEPS, 2))
        return [tuple(zip(cells, ways, strict=True)) for cells, ways in pairs]

    return ({cell: way for pair in pick for cell, way in pair} for pick in product(*map(placings, by_label(regions))))


@reading("news", boards=[rooms("aab", "abb")], answers={"letters": _two_letters_each})
def news(grid, regions, letters):
    def further(one, other):
        return {"n": one[0] < other[0], "s": one[0] > other[0], "w": one[1] < other[1], "e": one[1] > other[1]}

    pairs = [pair for region in by_label(regions) for pair in permutations(region & letters.keys(), 2)]
    return distinct_lines(grid, letters) and all(further(one, other)[letters[one]] for one, other in pairs)


def _city_digits(grid, regions):
    """One digit more than fits."""
    size = {cell: len(region) for region in by_label(regions) for cell in region}
    return each_cell(lambda _, cell: range(1, 3 + (size[cell] > 2)) if size[cell] > 1 else [1])(grid)


@reading("number-city", boards=[rooms("aaa", "aaa"), rooms("aaab", "accc", walls=[])], answers={"digits": _city_digits})
def number_city(grid, regions, walls, digits):
    def ranked(found):
        sizes = [found.count(n) for n in range(1, max(found) + 1)]
        return all(larger > smaller for larger, smaller in pairwise(sizes))

    return all(ranked(digits_in(region, digits)) for region in by_label(regions)) and districts(
        grid, regions, walls, digits
    )


@reading("simple-gako", boards=[Grid(2, 2), Grid(1, 4)], answers={"digits": range(1, 6)})
def simple_gako(grid, digits):
    return all(digits_in(in_line(grid, cell), digits).count(n) + 1 == n for cell, n in digits.items())


@reading("soulmates", boards=[board("..", ".."), board(".#.", "...")], answers=up_to(4))
def soulmates(grid, digits):
    def steps(one, other):
        reached = {one}
        for length in range(1, len(grid.cells)):
            beside = {near for cell in reached for near in grid.neighbours(cell)}
            if other in beside:
                return length
            reached |= beside - digits.keys()
        return None

    def mated(cell, n):
        found = [steps(cell, other) for other in digits if other != cell and digits[other] == n]
        return [length for length in found if length] == [n]

    return all(mated(*entry) for entry in digits.items())


def _any_digit_per_region(regions):
    options = [list(product(sorted(region), (1, 2))) for region in by_label(regions)]
    return map(dict, product(*options))


@reading(
    "toichika-2",
    boards=[rooms("bbbb", "aabc", "ddcc")],
    clues={"counts": [1, 2, "?"]},
    answers={"digits": _any_digit_per_region},
)
def toichika_2(grid, regions, counts, digits):
    bordering = {frozenset(digits_in(edge, regions)) for edge in grid.edges}
    gaps = {frozenset(pair): gap for line in successive(grid, digits) for *pair, gap in line}

    def paired(cell, n):
        pair = frozenset({cell, *(other for other in in_line(grid, cell) if digits.get(other) == n)})
        return gaps.get(pair) == n and frozenset(digits_in(pair, regions)) not in bordering

    numbered = all(n == digits[cell] for place, n in told(counts) for cell in digits if regions[cell] == regions[place])
    return numbered and all(paired(*entry) for entry in digits.items())


@reading(
    "scrabble",
    boards=[Grid(2, 3)],
    clues=WORDS,
    params={"complete": [False, True]},
    answers={"letters": [None, "A", "B"]},
)
def scrabble(grid, words, hints, complete, letters):
    unprinted = {letter for cell, letter in letters.items() if cell not in hints}
    hinted = hints.items() <= letters.items() and not (complete and unprinted & set(hints.values()))
    return hinted and crossword(grid, words, letters) and one_area(grid, letters.keys())

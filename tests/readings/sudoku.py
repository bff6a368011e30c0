"""The constraints of variant Sudoku, and its genres. A cell may be empty, and a digit may be 0 or large."""

from collections import Counter
from functools import cache
from itertools import combinations, groupby, pairwise, permutations, product

from opinions.choices import random_regions
from oracle import SLANTS, Grid
from readings import by_label, distinct, reading, told
from readings.core_digits import latin, sudoku_regions, usual_boxes


def _any_digits(grid, *pool):
    return grid.instance("any-digits", params={"pool": list(pool)})


@cache
def _latin_squares(grid):
    squares = [[]]
    for _ in range(grid.rows):
        rows = permutations(range(1, grid.cols + 1))
        squares = [
            [*above, row] for row in rows for above in squares if all(map(distinct, zip(*above, row, strict=True)))
        ]
    return [dict(zip(grid.cells, (digit for row in square for digit in row), strict=True)) for square in squares]


# Besides the usual hosts: gaps, digits of two figures, digits past the thresholds of sums, and a Sudoku.
HOSTS = [
    _any_digits(Grid(2, 2), 0, 1, 2, 4, 6),
    _any_digits(Grid(2, 2), 1, 2, 11, 12, 13),
    _any_digits(Grid(1, 4), 1, 3, 31, 32, 33),
    _any_digits(Grid(2, 3), 1, 4),
    Grid(4, 4).instance("sudoku"),
    Grid(3, 3).instance("skyscrapers", params={"parks": 1}),
]
LATIN = {"boards": [Grid(3, 3), Grid(4, 4)], "answers": {"digits": _latin_squares}}
SUDOKU = LATIN | {"boards": [Grid(4, 4)]}


def _walk(random, grid, length):
    """A path, which may come back to a cell."""
    path = [random.choice(grid.cells)]
    while len(path) < length and (near := grid.touching(path[-1])):
        path.append(random.choice([cell for cell in near if cell not in path] or near))
    return path


def _entries(random, groups, values):
    found = {tuple(cells): random.choice(values) for cells in groups}
    return [{"cells": list(map(list, cells))} | ({"value": n} if n is not None else {}) for cells, n in found.items()]


def paths(*values, lengths=(2, 3, 3, 4, 5)):
    def draw(random, grid):
        walks = [_walk(random, grid, random.choice(lengths)) for _ in range(random.choice((1, 1, 2)))]
        return _entries(random, walks, values or [None])

    return draw


def sets(*values):
    def draw(random, grid):
        groups = [sorted(set(_walk(random, grid, random.randint(1, 4)))) for _ in range(random.randint(1, 2))]
        return _entries(random, groups, values or [None])

    return draw


def sometimes(*tokens):
    """Clues on edges, or mostly none."""

    def draw(random, grid):
        a, b = random.choice(grid.edges)
        entry = {"at": [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], "value": random.choice(tokens)}
        return [entry] if random.random() < 0.4 else []

    return draw


def _in(cells, digit):
    return [digit[cell] for cell in cells if cell in digit]


def along(lines, digit, holds):
    """Whether each line is full of digits, and they pass the test."""
    return all(set(cells) <= digit.keys() and holds(_in(cells, digit)) for cells, _ in lines)


def _pairs(grid, digit):
    """The middle of each edge, and the digits beside it."""
    return [(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), _in((a, b), digit)) for a, b in grid.edges]


# Sets of cells


@reading("killer-cages", hosts=HOSTS, clues={"cages": sets(None, 0, 3, 4, 5, 6, 7, 13, 34)})
def killer_cages(cages, digit):
    return all(distinct(_in(cells, digit)) and n in ("?", sum(_in(cells, digit))) for cells, n in cages)


@reading("extra-regions", hosts=HOSTS, clues={"extra-regions": sets()})
def extra_regions(extra_regions, digit):
    return all(distinct(_in(cells, digit)) for cells, _ in extra_regions)


def _clones(random, grid):
    length = random.randint(1, 2)
    return _entries(random, [_walk(random, grid, length) for _ in range(random.randint(2, 3))], ["A"])


@reading("clones", hosts=HOSTS, clues={"clones": _clones})
def clones(clones, digit):
    alike = all(_in(a, digit) == _in(b, digit) for (a, one), (b, other) in combinations(clones, 2) if one == other)
    return alike and along(clones, digit, bool)


@reading("quadruples", hosts=HOSTS, clues={"quadruples": ["1", "1,1", "1,2", "2,2,4", "12,13"]})
def quadruples(grid, quadruples, digit):
    return all(Counter(wanted) <= Counter(_in(grid.around(at), digit)) for at, wanted in quadruples.items())


@reading("falling-diagonal", hosts=HOSTS)
def falling_diagonal(digit):
    return distinct(n for (row, col), n in digit.items() if row == col)


@reading("rising-diagonal", hosts=HOSTS)
def rising_diagonal(grid, digit):
    return distinct(n for (row, col), n in digit.items() if row + col == grid.cols + 1)


# Regions


def _regions(random, grid):
    """None, or some that may leave a cell out."""
    labels = random_regions(random, grid)
    labels.pop(random.choice(grid.cells) if random.random() < 0.3 else None, None)
    return grid.layer(labels if random.random() < 0.6 else {})


def _zones(grid, regions):
    return [sorted(zone) for zone in by_label(regions or usual_boxes(grid))]


@reading("disjoint-groups", hosts=HOSTS, clues={"regions": _regions})
def disjoint_groups(grid, regions, digit):
    zones = _zones(grid, regions)
    return distinct((place, digit[cell]) for zone in zones for place, cell in enumerate(zone) if cell in digit)


@reading("region-sum-lines", hosts=HOSTS, clues={"regions": _regions, "region-sums": paths()})
def region_sum_lines(grid, regions, region_sums, digit):
    zone_of = (regions or usual_boxes(grid)).get
    sums = [{sum(_in(run, digit)) for zone, run in groupby(cells, zone_of) if zone} for cells, _ in region_sums]
    return along(region_sums, digit, bool) and all(len(found) <= 1 for found in sums)


def _indexes(cell, group, digit):
    return 1 <= digit.get(cell, 0) <= len(group) and digit.get(group[digit[cell] - 1]) == group.index(cell) + 1


@reading("box-indexers", hosts=HOSTS, clues={"regions": _regions})
def box_indexers(grid, regions, box_indexers, digit):
    return all(_indexes(cell, zone, digit) for zone in _zones(grid, regions) for cell in box_indexers & set(zone))


# Single cells


@reading("row-indexers", hosts=HOSTS)
def row_indexers(grid, row_indexers, digit):
    return all(_indexes(cell, [at for at in grid.places if at[1] == cell[1]], digit) for cell in row_indexers)


@reading("column-indexers", hosts=HOSTS)
def column_indexers(grid, column_indexers, digit):
    return all(_indexes(cell, [at for at in grid.places if at[0] == cell[0]], digit) for cell in column_indexers)


@reading("odd-even", hosts=HOSTS)
def odd_even(odd, even, digit):
    return all(cell in digit and digit[cell] % 2 == rest for rest, cells in enumerate((even, odd)) for cell in cells)


@reading("candidates", hosts=HOSTS, clues={"candidates": ["1", "1,2", "2,3,4", "1,12"]})
def candidates(candidates, digit):
    return all(digit.get(cell) in allowed for cell, allowed in candidates.items())


@reading("extremes", hosts=HOSTS)
def extremes(grid, maxima, minima, digit):
    def stands_out(cell, alike, sign):
        others = _in(set(grid.neighbours(cell)) - alike, digit)
        return cell in digit and all(sign * digit[cell] > sign * other for other in others)

    return all(stands_out(cell, cells, sign) for cells, sign in ((maxima, 1), (minima, -1)) for cell in cells)


# Pairs of cells

_FLAG = [False, True]
_NUMBERED_DOTS = {"dots": sometimes("w", "b"), "differences": sometimes(0, 1, 2), "ratios": sometimes(1, 2, 3)}


@reading("kropki-dots", hosts=HOSTS, clues=_NUMBERED_DOTS, params={"all-white": _FLAG, "all-black": _FLAG})
def kropki_dots(grid, dots, differences, ratios, all_white, all_black, digit):
    white = [*differences.items(), *((at, 1) for at in dots if dots[at] == "w")]
    black = [*ratios.items(), *((at, 2) for at in dots if dots[at] == "b")]
    pairs = {at: sorted(pair) for at, pair in _pairs(grid, digit) if len(pair) == 2}
    dotted = {at for at, _ in white + black}
    bare = [pair for at, pair in pairs.items() if at not in dotted]
    barred = {n for _, n in black} or {2}
    return (
        dotted <= pairs.keys()
        and all(pairs[at][1] - pairs[at][0] == n for at, n in white)
        and all(pairs[at][1] == pairs[at][0] * n for at, n in black)
        and not (all_white and any(b == a + 1 for a, b in bare))
        and not (all_black and any(b == a * n for a, b in bare for n in barred))
    )


@reading("xv-sums", hosts=HOSTS, params={"all-xv": _FLAG})
def xv_sums(grid, xv, all_xv, digit):
    found = {at: {5: "v", 10: "x"}.get(sum(pair)) if len(pair) == 2 else None for at, pair in _pairs(grid, digit)}
    return all(letter == xv.get(at) for at, letter in found.items() if all_xv or at in xv)


@reading("inequality-signs", hosts=HOSTS)
def inequality_signs(grid, signs, digit):
    pairs = [(pair if signs[at] == "lt" else pair[::-1]) for at, pair in _pairs(grid, digit) if at in signs]
    return len(pairs) == len(signs) and all(len(pair) == 2 and pair[0] < pair[1] for pair in pairs)


@reading("non-consecutive", hosts=HOSTS)
def non_consecutive(grid, digit):
    return all(n + 1 not in _in(grid.neighbours(cell), digit) for cell, n in digit.items())


@reading("anti-knight", hosts=HOSTS)
def anti_knight(digit):
    return all(abs((a[0] - b[0]) * (a[1] - b[1])) != 2 for a, b in combinations(digit, 2) if digit[a] == digit[b])


# Lines


@reading("thermometers", hosts=HOSTS, clues={"thermometers": paths()})
def thermometers(thermometers, digit):
    return along(thermometers, digit, lambda ns: ns == sorted(set(ns)))


@reading("slow-thermometers", hosts=HOSTS, clues={"slow-thermometers": paths()})
def slow_thermometers(slow_thermometers, digit):
    return along(slow_thermometers, digit, lambda ns: ns == sorted(ns))


@reading("between-lines", hosts=HOSTS, clues={"between-lines": paths()})
def between_lines(between_lines, digit):
    return along(between_lines, digit, lambda ns: all(ns[0] < n < ns[-1] or ns[0] > n > ns[-1] for n in ns[1:-1]))


@reading("lockout-lines", hosts=HOSTS, clues={"lockouts": paths(0, 1, 2)})
def lockout_lines(lockouts, digit):
    def locks(ns, gap):
        low, high = sorted((ns[0], ns[-1]))
        return high - low >= gap and not any(low <= n <= high for n in ns[1:-1])

    return along(lockouts, digit, bool) and all(locks(_in(cells, digit), gap) for cells, gap in lockouts)


@reading("whispers", hosts=HOSTS, clues={"whispers": paths(None, None, 1, 3)})
def whispers(grid, whispers, digit):
    gaps = [(_in(cells, digit), grid.cols / 2 if gap == "?" else gap) for cells, gap in whispers]
    return along(whispers, digit, bool) and all(abs(a - b) >= gap for ns, gap in gaps for a, b in pairwise(ns))


@reading("palindromes", hosts=HOSTS, clues={"palindromes": paths()})
def palindromes(palindromes, digit):
    return along(palindromes, digit, lambda ns: ns == ns[::-1])


def _steps(lines, digit, holds):
    """Whether the steps between the sorted digits of each line's different cells pass the test."""
    lines = [(set(cells), value) for cells, value in lines]
    return along(lines, digit, lambda ns: all(holds(b - a) for a, b in pairwise(sorted(ns))))


@reading("renban-lines", hosts=HOSTS, clues={"renbans": paths()})
def renban_lines(renbans, digit):
    return _steps(renbans, digit, lambda step: step == 1)


@reading("nabner-lines", hosts=HOSTS, clues={"nabners": paths()})
def nabner_lines(nabners, digit):
    return _steps(nabners, digit, lambda step: step > 1)


def _cycles(lines, digit, sort_of):
    return along(lines, digit, lambda ns: all(distinct(map(sort_of, ns[i : i + 3])) for i in range(len(ns))))


@reading("entropic-lines", hosts=HOSTS, clues={"entropics": paths()}, params={"highest": [None, 5, 14]})
def entropic_lines(grid, entropics, highest, digit):
    top = highest or grid.cols
    return _cycles(entropics, digit, lambda n: "low" if n <= round(top / 3) else n > top - round(top / 3))


@reading("modular-lines", hosts=HOSTS, clues={"modulars": paths()})
def modular_lines(modulars, digit):
    return _cycles(modulars, digit, lambda n: n % 3)


def _pills(random, grid):
    return _entries(random, [_walk(random, grid, 2)] if random.random() < 0.5 else [], [None])


@reading("sum-arrows", hosts=HOSTS, clues={"arrows": paths(lengths=(2, 3, 3)), "pills": _pills})
def sum_arrows(arrows, pills, digit):
    def adds_up(first, *shaft):
        bulbs = [cells for cells, _ in pills if first in cells] or [[first]]
        return all(int("".join(map(str, _in(bulb, digit)))) == sum(_in(shaft, digit)) for bulb in bulbs)

    return along(arrows + pills, digit, bool) and all(adds_up(*cells) for cells, _ in arrows)


@reading("double-arrows", hosts=HOSTS, clues={"double-arrows": paths()})
def double_arrows(double_arrows, digit):
    return along(double_arrows, digit, lambda ns: len(ns) < 3 or ns[0] + ns[-1] == sum(ns[1:-1]))


@reading("zipper-lines", hosts=HOSTS, clues={"zippers": paths()})
def zipper_lines(zippers, digit):
    def zips(ns):
        half = len(ns) // 2
        return len({ns[i] + ns[-1 - i] for i in range(half)} | set(ns[half : len(ns) - half])) == 1

    return along(zippers, digit, zips)


# Beside the board


def _little_killers(random, grid):
    starts = [
        (grid.moved(cell, -down, -right), way) for cell, (way, (down, right)) in product(grid.cells, SLANTS.items())
    ]
    at, way = random.choice([(at, way) for at, way in starts if at not in grid.places])
    return [{"at": list(at), "value": f"{random.choice((0, 2, 3, 4, 5, 13, 33))},{way}"}]


@reading("little-killers", hosts=HOSTS, clues={"little-killers": _little_killers})
def little_killers(grid, little_killers, digit):
    return all(sum(_in(grid.ray(at, way), digit)) == n for at, (n, way) in little_killers.items())


@reading("sandwich-sums", hosts=HOSTS, clues={"sandwiches": [0, 0, 1, 2, 3, 5, 31, "?"]})
def sandwich_sums(sandwiches, digit):
    def filling(ns):
        crusts = [place for place, n in enumerate(ns) if n in (min(ns), max(ns))]
        return (sum(ns[crusts[0] + 1 : crusts[1]]), "?") if len(crusts) == 2 and min(ns) < max(ns) else ()

    return all(n in filling(_in(line, digit)) for line, n in sandwiches)


@reading("x-sums", hosts=HOSTS, clues={"x_sums": [0, 1, 2, 3, 4, 6, 35, "?"]})
def x_sums(x_sums, digit):
    counted = all(line and line[0] in digit and digit[line[0]] <= len(line) for line, _ in x_sums)
    return counted and all(sum(_in(line[: digit[line[0]]], digit)) == n for line, n in told(x_sums))


# Genres


@reading("killer-sudoku", clues={"cages": sets(None, 3, 4, 5, 6, 7)}, **SUDOKU)
def killer_sudoku(grid, cages, digits):
    return latin(grid, digits) and sudoku_regions(grid, {}, digits) and killer_cages(cages, digits)


@reading("thermo-sudoku", clues={"thermometers": paths()}, **SUDOKU)
def thermo_sudoku(grid, thermometers, digits):
    rising = along(thermometers, digits, lambda ns: all(a < b for a, b in pairwise(ns)))
    return latin(grid, digits) and sudoku_regions(grid, {}, digits) and rising


@reading("futoshiki", **LATIN)
def futoshiki(grid, signs, digits):
    return latin(grid, digits) and inequality_signs(grid, signs, digits)


def _all_dots(random, grid):
    dots = []
    for at, (a, b) in _pairs(grid, random.choice(_latin_squares(grid))):
        fitting = [colour for colour, fits in (("w", abs(a - b) == 1), ("b", 2 in (a / b, b / a))) if fits]
        dots += [{"at": list(at), "value": random.choice(fitting)}] if fitting else []
    return dots


@reading("kropki", clues={"dots": _all_dots}, **LATIN)
def kropki(grid, dots, digits):
    return latin(grid, digits) and kropki_dots(grid, dots, {}, {}, True, True, digits)

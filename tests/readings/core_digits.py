"""The shared rules that speak of digits. A cell may be empty, and a digit may be 0 or large."""

from itertools import accumulate, cycle, pairwise, product

from oracle import SLANTS, STEPS, Grid
from readings import by_label, distinct, reading, told

SMALL = [Grid(2, 2), Grid(3, 3)]
UP_TO_3 = {"digits": [None, 0, 1, 2, 3]}
SUDOKU = Grid(4, 4).instance(None, ["latin"], given={"digits": ["1 2 . .", *[". . . ."] * 3]})
NUMBERED = [Grid(2, 3).instance(None, ["numbering"], given={"digits": ["1 . .", ". . ."]})]


def _in(cells, digits):
    return [digits[cell] for cell in cells if cell in digits]


def now_and_then(random, grid):
    """A layer with one mark, or none."""
    return grid.layer(set(random.sample(grid.cells, random.randint(0, 1))))


def _each_line_has(grid, digits, values):
    return all(sorted(_in(line, digits)) == list(values) for line in grid.lines())


@reading("latin", boards=SMALL, answers=UP_TO_3)
def latin(grid, digits):
    return _each_line_has(grid, digits, range(1, grid.cols + 1))


@reading("latin-from-zero", boards=SMALL, answers=UP_TO_3)
def latin_from_zero(grid, digits):
    return _each_line_has(grid, digits, range(grid.cols))


@reading("latin-up-to", boards=SMALL, answers=UP_TO_3, params={"max": [1, 2]})
def latin_up_to(grid, digits, max):
    return _each_line_has(grid, digits, range(1, max + 1))


@reading("latin-with-gaps", boards=SMALL, answers=UP_TO_3, params={"gaps": [0, 1, 2]})
def latin_with_gaps(grid, digits, gaps):
    return gaps <= grid.cols and _each_line_has(grid, digits, range(1, grid.cols - gaps + 1))


@reading("region-digits")
def region_digits(regions, digits):
    full = all(sorted(_in(region, digits)) == list(range(1, len(region) + 1)) for region in by_label(regions))
    return full and digits.keys() <= regions.keys()


@reading("self-counting-regions", clues={"unknown": now_and_then})
def self_counting_regions(regions, unknown, digits):
    filled = unknown | digits.keys()
    counted = all((n := len(region & filled)) and set(_in(region, digits)) <= {n} for region in by_label(regions))
    return counted and filled <= regions.keys() and unknown.isdisjoint(digits)


def _rooms(random, grid):
    """None, or as many cells in each as a row has."""
    cells = random.sample(grid.cells, len(grid.cells))
    return grid.layer({} if grid.cols == 4 else {cell: f"r{i // grid.cols}" for i, cell in enumerate(cells)})


def usual_boxes(grid):
    high = {4: 2, 6: 2, 8: 2, 9: 3}.get(grid.cols, 1)
    return {(row, col): ((row - 1) // high, (col - 1) * high // grid.cols) for row, col in grid.cells}


@reading("sudoku-regions", hosts=[SUDOKU], clues={"regions": _rooms})
def sudoku_regions(grid, regions, digit):
    regions = regions or usual_boxes(grid)
    return all(_in(region, digit).count(n) == 1 for region in by_label(regions) for n in range(1, grid.cols + 1))


@reading("consecutive-regions")
def consecutive_regions(regions, digit):
    return all(b == a + 1 for region in by_label(regions) for a, b in pairwise(sorted(_in(region, digit))))


@reading("unequal-across-borders")
def unequal_across_borders(grid, regions, digit):
    borders = [edge for edge in grid.edges if len(set(_in(edge, regions))) == 2]
    return all(distinct(_in(edge, digit)) for edge in borders)


@reading("distinct-lines")
def distinct_lines(grid, value):
    return all(distinct(_in(line, value)) for line in grid.lines())


@reading("no-equal-touch")
def no_equal_touch(grid, value):
    return all(value[cell] not in _in(grid.touching(cell), value) for cell in value)


@reading("distinct-diagonals")
def distinct_diagonals(grid, digit):
    places = range(1, grid.rows + 1)
    return all(distinct(_in(zip(places, cols, strict=True), digit)) for cols in (places, places[::-1]))


@reading("ripple")
def ripple(grid, digit):
    return all(n not in _in(grid.ray(cell, way)[:n], digit) for cell, n in digit.items() for way in STEPS)


def _visible(heights):
    return len(set(accumulate(heights, max)) - {0})


@reading("skyscraper-clues")
def skyscraper_clues(sides, height):
    return all(_visible(_in(line, height)) == n for line, n in told(sides))


@reading("pedestrian-clues")
def pedestrian_clues(sides, height):
    views = [(_in(line, height), n) for line, n in told(sides)]
    return all(_visible(view[view.index(0) :] if 0 in view else []) == n for view, n in views)


@reading("nth-digit-clues", params={"position": [1, 2]})
def nth_digit_clues(sides, digit, position):
    return all(len(found := _in(line, digit)) >= position and n in ("?", found[position - 1]) for line, n in sides)


@reading("touching-sums")
def touching_sums(grid, numbers, digits):
    return all(sum(_in(grid.touching(cell), digits)) == n for cell, n in told(numbers))


@reading("neighbour-heights", params={"alone": [1, 2], "change": [-1, 0, 1]})
def neighbour_heights(grid, digits, alone, change):
    return all(n == alone + change * len(_in(grid.neighbours(cell), digits)) for cell, n in digits.items())


@reading("part-sizes")
def part_sizes(grid, digits):
    return all(len(part) == digits[min(part)] for cells in by_label(digits) for part in grid.groups(cells))


def _one_orbit(random, grid):
    center, *through = map(list, random.sample(grid.cells, min(3, len(grid.cells))))
    return [{"center": center, "cells": through}]


@reading("orbit-sums", clues={"orbits": _one_orbit})
def orbit_sums(orbits, digit):
    return all(digit.get(tuple(each["center"])) == sum(_in(map(tuple, each["cells"]), digit)) for each in orbits)


def _spiral(rows):
    return [*rows[0], *_spiral(list(zip(*rows[1:], strict=True))[::-1])] if rows else []


@reading("spiral-sequence", params={"max": [2, 3]}, clues={"spiral": lambda _, grid: grid.layer({})})
def spiral_sequence(grid, spiral, digit, max):
    rows = [[(row, col) for col in range(1, grid.cols + 1)] for row in range(1, grid.rows + 1)]
    found = _in(sorted(spiral, key=spiral.get) or _spiral(rows), digit)
    return all(n == due for n, due in zip(found, cycle(range(1, max + 1)), strict=False))


def _masses(member):
    cells = sorted(member)
    return [{c: 2 for c, bit in zip(cells, bits, strict=True) if bit} for bits in product((0, 1), repeat=len(cells))]


@reading(
    "black-holes",
    params={"holes": [[2], [2, 2]]},
    answers={"digits": _masses},
    hosts=[Grid(3, 3, torus=True).instance("ghost-train", given={"black": ["# # .", ". # #", "# . #"]})],
)
def black_holes(grid, member, digits, holes):
    return digits.keys() <= member and _each_line_has(grid, digits, sorted(holes))


@reading("numbering", boards=[Grid(2, 2)], answers={"digits": [None, *range(1, 10)]})
def numbering(grid, digits):
    return sorted(digits.values()) == list(range(1, len(grid.cells) + 1))


@reading("corner-path", hosts=NUMBERED)
def corner_path(grid, digits):
    path = sorted(digits, key=digits.get)
    counted = _in(path, digits) == list(range(1, len(path) + 1))
    ends = path[:1] + path[-1:] == grid.cells[:1] + grid.cells[-1:]
    return counted and ends and all(b in grid.touching(a) for a, b in pairwise(path))


@reading("no-crossed-steps")
def no_crossed_steps(grid, digits):
    def stepped(*cells):
        return len(found := _in(cells, digits)) == 2 and abs(found[0] - found[1]) == 1

    return not any(stepped(a, d) and stepped(b, c) for a, b, c, d in grid.squares)


def _many_arrows(random, grid):
    return grid.layer({cell: random.choice([*STEPS, *SLANTS]) for cell in grid.cells})


@reading("arrow-order", clues={"arrows": _many_arrows})
def arrow_order(grid, arrows, digits):
    before_last = [(cell, n) for cell, n in digits.items() if n < max(digits.values())]
    return all(cell in arrows and n + 1 in _in(grid.ray(cell, arrows[cell]), digits) for cell, n in before_last)


def _spellings(digits):
    return [
        {},
        *({cell: word[n % 2] for cell, n in digits.items() if n >= low} for word in ("AB", "BA") for low in (0, 1)),
    ]


@reading("repeated-word", params={"word": ["AB", "BA"]}, answers={"letters": _spellings})
def repeated_word(digits, letters, word):
    return letters == {cell: word[(n - 1) % len(word)] for cell, n in digits.items() if n > 0}


MIRRORS = [Grid(2, 3).instance("any-mirrors")]
_REFLECTED = {"up": dict(zip("nesw", "enws", strict=True)), "down": dict(zip("nesw", "wsen", strict=True))}


def _lasers(grid, sides_by_name, numbers, mirrors):
    """The strength of each laser, and the positions of its ray, of which the last stops it."""
    for way, lasers in sides_by_name.items():
        for line, strength in lasers:
            heading, ray = way, [line[0]]
            while ray[-1] in grid and ray[-1] not in numbers:
                heading = _REFLECTED[mirrors[ray[-1]]][heading] if ray[-1] in mirrors else heading
                ray.append(grid.step(ray[-1], heading))
            yield strength, ray


LASERS = {"sides": [1, 2, "?"], "numbers": [1, 2, 3, "?"]}


@reading("laser-sums", hosts=MIRRORS, clues=LASERS)
def laser_sums(grid, top, bottom, left, right, numbers, mirrors):
    rays = list(_lasers(grid, {"s": top, "n": bottom, "e": left, "w": right}, numbers, mirrors))

    def adds_up(cell, total):
        hits = [strength for strength, ray in rays if ray[-1] == cell]
        least = sum(1 if strength == "?" else strength for strength in hits)
        return least <= total if "?" in hits else least == total

    return all(ray[-1] in numbers for _, ray in rays) and all(adds_up(cell, n) for cell, n in told(numbers))


@reading("used-mirrors", hosts=MIRRORS, clues=LASERS)
def used_mirrors(grid, top, bottom, left, right, numbers, mirrors):
    rays = _lasers(grid, {"s": top, "n": bottom, "e": left, "w": right}, numbers, mirrors)
    return mirrors.keys() <= {cell for _, ray in rays for cell in ray[:-1]}


SKIES = [
    Grid(2, 2).instance("any-skies"),
    Grid(3, 3, torus=True).instance("any-skies", clues={"room": ["# # #", "# . .", ". . ."]}),
]


@reading("lit-planets", hosts=SKIES, clues={"planets": ["dark", "nw,ne", "nw,sw", "ne,se", "se,sw", "nw,ne,se,sw"]})
def lit_planets(grid, planets, stars, clouds):
    def lit(planet, way):
        for cell in grid.ray(planet, way, grid.blocks | planets.keys()):
            if cell in stars or cell in clouds:
                return cell in stars
        return False

    return all((q in white) == any(lit(planet, way) for way in q) for planet, white in planets.items() for q in SLANTS)

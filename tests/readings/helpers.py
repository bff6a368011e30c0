"""The genres of helpers.lp, which try the general helpers."""

from itertools import product

from oracle import STEPS, Grid
from readings import by_label, distinct, reading, told
from readings.core_lines import crossing_drawings, follow
from tilings import connected_sets, covers, shape, sides

DIGITS = {"digits": [None, 1, 2]}


@reading("try-windows", answers=DIGITS, boards=[Grid(2, 3)])
def windows(grid, numbers, totals, digits):
    counted = all(len(digits.keys() & grid.neighbours(cell)) == n for cell, n in told(numbers))
    return counted and all(sum(digits.get(near, 0) for near in grid.touching(cell)) == n for cell, n in told(totals))


@reading("try-region-windows", answers=DIGITS, boards=[Grid(2, 3)], clues={"numbers": [1, 2]})
def region_windows(regions, numbers, digits):
    rooms = by_label(regions)
    counted = all(len(room & digits.keys()) == n for cell, n in told(numbers) for room in rooms if cell in room)
    return counted and all(distinct(digits[cell] for cell in room & digits.keys()) for room in rooms)


@reading("try-beams", clues={"sides": [0, 1, 2], "blocks": lambda _, grid: grid.layer({(2, 2)})}, boards=[Grid(3, 4)])
def beams(grid, numbers, sides, black):
    def seen(cell):
        return sum(len(grid.ray(cell, way, black | grid.blocks)) for way in (*STEPS, "se"))

    def first_wall(cells):
        # A line that lacks a cell has the block in its second row or column.
        places = cells if (2, 2) not in _span(cells) else sorted([*cells, (2, 2)], reverse=cells[0] > cells[-1])
        return next((index for index, cell in enumerate(places, 1) if cell in black | grid.blocks), 0)

    return all(seen(cell) == n for cell, n in told(numbers)) and all(first_wall(line) == n for line, n in sides)


def _span(cells):
    (top, left), (bottom, right) = min(cells), max(cells)
    return set(product(range(top, bottom + 1), range(left, right + 1)))


@reading("try-first-seen", answers=DIGITS, boards=[Grid(2, 3), Grid(1, 5)])
def first_seen(grid, digits):
    views = ([cell, *grid.ray(cell, way, grid.blocks)] for cell in digits for way in STEPS)
    return all(distinct([digits[cell] for cell in view if cell in digits][:2]) for view in views)


@reading("try-connected-by")
def connected_by(grid, black):
    joins = sum(first in black and second in black for first, second in grid.edges)
    return len(grid.groups(black, grid.touching)) <= 1 and joins == len(black) - len(grid.groups(black))


@reading("try-sized-parts")
def sized_parts(grid, numbers, black):
    groups = grid.groups(black)
    sized = all(sum(len(group) for group in groups if cell in group) == n for cell, n in told(numbers))
    return sized and all(group & numbers.keys() for group in groups)


@reading("try-partition", boards=[Grid(3, 3), Grid(3, 3, frozenset({(1, 2), (2, 2), (3, 1)}), torus=True)])
def partition(numbers, parts):
    return len(parts) <= 3 and all(len(part) == n for cell, n in told(numbers) for part in parts if cell in part)


def _small_parts(grid):
    return covers(set(grid.cells), [part for size in (2, 3, 4) for part in connected_sets(grid, size)])


@reading("try-partition-up-to", answers={"parts": _small_parts})
def partition_up_to(parts):
    return all(len(part) in (2, 3) for part in parts)


@reading("try-congruence", boards=[Grid(2, 4)])
def congruence(seeds, parts):
    return all(len(part & seeds) == 1 for part in parts) and len(set(map(shape, parts))) == 1


@reading("try-outlines", boards=[Grid(3, 3), Grid(3, 4)], clues={"numbers": [1, 2, 3]})
def outlines(grid, numbers, black):
    def width(cell):
        return 1 + sum(len(grid.ray(cell, way, black | grid.blocks)) for way in "ew")

    squares = all(len(group) == max(sides(group)) ** 2 for group in grid.groups(black))
    ragged = all(len(group) < sides(group)[0] * sides(group)[1] for group in grid.groups(grid.rest(black)))
    return squares and ragged and all(cell not in black and width(cell) == n for cell, n in numbers.items())


@reading("try-bank", answers=DIGITS, boards=[Grid(2, 3)])
def bank(grid, digits):
    return sorted(len(group) for cells in by_label(digits) for group in grid.groups(cells)) == [1, 2, 2]


@reading("try-exits", clues={"numbers": [0, 1, 2]})
def exits(grid, circles, numbers, lines):
    def form(cell):
        two = "turn" if grid.turns(lines, cell) else "straight"
        return (None, "tip", two, "tee", "crossing")[len(grid.exits(lines, cell))]

    def lengths(cell):
        return grid.arm(lines, cell, "e") + grid.arm(lines, cell, "w") or None, grid.arm(lines, cell, "s")

    return all(form(cell) == s for cell, s in circles.items()) and all(n in lengths(c) for c, n in numbers.items())


@reading("try-fence-exits", boards=[Grid(1, 2)])
def fence_exits(grid, fence):
    return grid.turns(fence, (0.5, 1.5)) and not any(grid.goes_straight(fence, post) for post in fence)


@reading("try-strands", answers={"lines": crossing_drawings}, boards=[Grid(4, 4)])
def strands(grid, arrows, lines):
    if not lines:
        return False
    tours = [follow(grid, lines, min(lines), way) for way in "es"]
    return any(len(tour) == len(lines.edges) and arrows.items() <= set(tour) for tour in tours)

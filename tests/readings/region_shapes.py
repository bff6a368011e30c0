"""Genres that divide the board into rectangles, strips and small polyominoes."""

from oracle import Grid
from readings import reading, told
from readings.region_genres import fixed
from readings.region_rules import (
    RECTANGLES,
    border_counts,
    is_rectangle,
    is_strip,
    made_of,
    neighbouring,
    no_four_corners,
    one_each,
    owners,
    scattered,
)
from tilings import sides


@reading("fillmat", boards=[Grid(3, 3), Grid(1, 6)], answers=RECTANGLES)
def fillmat(grid, numbers, parts):
    part = owners(parts)
    return (
        all(is_strip(each) and len(each) <= 4 and len(each & numbers.keys()) <= 1 for each in parts)
        and all(len(part[cell]) == n for cell, n in told(numbers))
        and all(len(first) != len(second) for first, second in neighbouring(grid, parts))
        and no_four_corners(grid, parts)
    )


@reading("five-cells", boards=[Grid(3, 4, frozenset({(1, 1), (3, 4)}))], answers=made_of([4, 5, 6]))
def five_cells(grid, numbers, parts):
    return all(len(part) == 5 for part in parts) and border_counts(grid, numbers, parts)


@reading("four-cells", boards=[Grid(3, 4)], answers=made_of([3, 4]))
def four_cells(grid, numbers, parts):
    return all(len(part) == 4 for part in parts) and border_counts(grid, numbers, parts)


@reading("nawabari", boards=[Grid(2, 4)], clues={"numbers": scattered([1, 2, 3, "?"])})
def nawabari(grid, numbers, parts):
    return all(map(is_rectangle, parts)) and one_each(parts, numbers) and border_counts(grid, numbers, parts)


@reading(
    "sashigane",
    boards=[
        fixed(3, 4, circles=[". . . .", ". . . .", "4 . . ."], arrows=[". . . .", ". . . .", ". . . ."]),
        fixed(3, 4, circles=[". . . ?", ". . . .", ". . . ."], arrows=["s . . .", ". . . .", ". . . ."]),
    ],
    answers=made_of([3, 4, 5, 6]),
)
def sashigane(grid, circles, arrows, parts):
    def bends(part):
        return [(y, x) for y, x in part if all(row == y or col == x for row, col in part)]

    def degree(cell):
        return len(part[cell].intersection(grid.neighbours(cell)))

    part = owners(parts)
    if any(is_strip(each) or not bends(each) or degree(bends(each)[0]) != 2 for each in parts):
        return False
    return all(cell in bends(part[cell]) and n in ("?", len(part[cell])) for cell, n in circles.items()) and all(
        degree(cell) == 1 and bends(part[cell])[0] in grid.ray(cell, way) for cell, way in arrows.items()
    )


@reading(
    "tatamibari",
    boards=[Grid(3, 3)],
    clues={"signs": scattered(["square", "wide", "tall", "?"], 4)},
    answers=RECTANGLES,
)
def tatamibari(grid, signs, parts):
    def sign(part):
        height, width = sides(part)
        return "square" if height == width else "tall" if height > width else "wide"

    part = owners(parts)
    return one_each(parts, signs) and no_four_corners(grid, parts) and all(sign(part[c]) == s for c, s in told(signs))

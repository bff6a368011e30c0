"""Genres that divide the board into rectangles, strips and small polyominoes."""

from oracle import Grid
from readings import reading, told
from readings.region_genres import fixed, sorted_parts
from readings.region_rules import (
    NO_BLOCKS,
    RECTANGLES,
    border_counts,
    is_rectangle,
    is_strip,
    lying,
    made_of,
    neighbouring,
    no_four_corners,
    one_each,
    owners,
    parting_walls,
    scattered,
    squares,
)
from tilings import shape, sides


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


@reading("heteromino", boards=[Grid(3, 4), Grid(4, 4, frozenset({(1, 2)}))], answers=made_of([3]), clues=NO_BLOCKS)
def heteromino(grid, parts):
    return all(lying(first) != lying(second) for first, second in neighbouring(grid, parts))


def _lettered(grid, letters, walls, parts, drawings):
    """Each drawing has its rows between slashes."""

    def drawn(letter):
        rows = enumerate(drawings[letter].split("/"))
        return frozenset((y, x) for y, row in rows for x, mark in enumerate(row) if mark == "#")

    return (
        all(shape(owners(parts)[cell]) == shape(drawn(letter)) for cell, letter in told(letters))
        and all(shape(first) != shape(second) for first, second in neighbouring(grid, parts))
        and parting_walls(grid, walls, parts)
    )


@reading("pentominous", boards=[Grid(3, 5)], answers=made_of([5]), clues={"letters": "LPUY", **NO_BLOCKS})
def pentominous(grid, letters, walls, parts):
    return _lettered(grid, letters, walls, parts, {"L": "####/#", "P": "###/##", "U": "###/#.#", "Y": "####/.#"})


@reading("tetrominous", boards=[Grid(3, 4)], answers=made_of([4]), clues={"letters": "ILST", **NO_BLOCKS})
def tetrominous(grid, letters, walls, parts):
    return _lettered(grid, letters, walls, parts, {"I": "####", "L": "###/#", "S": "##/.##", "T": "###/.#"})


@reading(
    "tri-place",
    boards=[
        fixed(
            4,
            4,
            blocks=["# . . .", "# . . .", "# . . .", ". . . #"],
            across=[". . . .", "1 . . .", "? . . .", ". . . ."],
            down=[". . . .", ". . . .", "0 . . .", ". . . ."],
        )
    ],
    answers=made_of([3]),
)
def tri_place(grid, across, down, parts):
    return all(
        sum(is_strip(part) and not part.isdisjoint(grid.ray(block, way, grid.blocks)) for part in parts) == n
        for clues, way in [(across, "e"), (down, "s")]
        for block, n in told(clues)
    )


@reading("kaitoramma", boards=[Grid(3, 3)], clues={"circles": scattered(["w", "b", "?"], 5)})
def kaitoramma(grid, circles, parts):
    part = owners(parts)
    through = all(
        (part[a] == part[b]) == (part[c] == part[d]) and (part[a] == part[c]) == (part[b] == part[d])
        for a, b, c, d in grid.squares
    )
    return through and sorted_parts(parts, circles)


@reading(
    "square-jam",
    boards=[Grid(3, 4)],
    answers=made_of([1, 2, 4, 9], is_rectangle),
)
def square_jam(grid, numbers, parts):
    part = owners(parts)
    return (
        squares(grid, parts) and no_four_corners(grid, parts) and all(len(part[c]) == n * n for c, n in told(numbers))
    )


@reading("uso-tatami", boards=[Grid(3, 3)], clues={"numbers": scattered([1, 2, 3, "?"], 4)}, answers=RECTANGLES)
def uso_tatami(grid, numbers, parts):
    part = owners(parts)
    lies = all(len(part[cell]) != n for cell, n in numbers.items())
    return lies and all(map(is_strip, parts)) and one_each(parts, numbers) and no_four_corners(grid, parts)


@reading("voxas", boards=[Grid(3, 4)], answers=made_of([2, 3]))
def voxas(grid, dots, walls, parts):
    def colour(dot):
        first, second = (owners(parts)[cell] for cell in grid.around(dot))
        return "wgb"[(len(first) != len(second)) + ((sides(first)[0] == 1) != (sides(second)[0] == 1))]

    apart = parting_walls(grid, {*walls, *dots}, parts)
    return apart and all(map(is_strip, parts)) and all(colour(dot) == dots[dot] for dot in dots)


@reading(
    "yajitatami",
    boards=[
        fixed(3, 4, arrows=["?,e . . .", ". . . .", ". . . ."], numbers=[], walls=[]),
        fixed(3, 4, arrows=[". 2,s . .", ". . . .", ". . . ."], numbers=[". . . .", ". . . .", ". . . 2"], walls=[]),
        fixed(2, 5, arrows=["2,e . . . .", ". . . . ."], numbers=[], walls=[[1, 3.5]]),
    ],
    answers=RECTANGLES,
)
def yajitatami(grid, arrows, numbers, walls, parts):
    def holds(cell, n, way):
        met = {part[other] for other in grid.ray(cell, way)}
        return part[cell] not in met and len(met) == len(part[cell]) and n in ("?", len(met))

    part = owners(parts)
    return (
        all(is_strip(each) and len(each) > 1 for each in parts)
        and all(holds(cell, *arrow) for cell, arrow in arrows.items())
        and all(len(part[cell]) == n for cell, n in told(numbers))
        and no_four_corners(grid, parts)
        and parting_walls(grid, walls, parts)
    )


@reading("family-photo", boards=[Grid(3, 3)], clues={"numbers": scattered([0, 1, 2, "?"], 3)}, answers=RECTANGLES)
def family_photo(grid, circles, numbers, parts):
    part = owners(parts)
    together = all(family <= part[min(family)] for family in grid.groups(circles))
    return together and one_each(parts, numbers) and all(len(part[c] & circles) == n for c, n in told(numbers))

"""Shading genres of tetrominoes, tiles, dots and circles."""

from itertools import combinations

from oracle import Grid
from readings import by_label, reading, told
from readings.core_pieces import half_turns
from readings.core_shading import pointer_counts
from readings.moving import board
from readings.shading_rooms import open_rooms
from readings.shading_rules import (
    apart,
    corner_connected,
    counted_regions,
    divided,
    groups_inside,
    no_rings,
    one_area,
    thin,
    whole_regions,
)
from tilings import connected_sets, shape


def scattered(grid, black):
    return apart(grid, black) and one_area(grid, grid.rest(black))


def few_tetrominoes(grid):
    """No, one or two tetrominoes, which may share edges."""
    pieces = list(connected_sets(grid, 4))
    pairs = (one | other for one, other in combinations(pieces, 2) if not one & other)
    return map(set, {frozenset(), *map(frozenset, pieces), *map(frozenset, pairs)})


@reading("unlike-at-corners", within="tetro-chain-y")
def unlike_at_corners(grid, black):
    pieces = [group for group in grid.groups(black) if len(group) == 4]
    alike = ((one, other) for one, other in combinations(pieces, 2) if shape(one) == shape(other))
    return not any(other.intersection(grid.touching(cell)) for one, other in alike for cell in one)


def chain(grid, black):
    sized = all(len(group) == 4 for group in grid.groups(black))
    return sized and unlike_at_corners(grid, black) and corner_connected(grid, black)


@reading("majority-dots")
def majority_dots(grid, dots, member):
    def colour(cells):
        inside, outside = len(member.intersection(cells)), len(set(cells) - member)
        return "b" if inside > outside else "g" if inside == outside else "w"

    return all(colour(grid.around(dot)) == token for dot, token in dots.items())


def _one_dot(random, grid):
    return [{"at": [1, 1.5], "value": random.choice("wg")}]


@reading("tetro-chain-y", answers={"black": few_tetrominoes}, boards=[Grid(4, 4)])
def tetro_chain_y(grid, arrows, black):
    return black.isdisjoint(arrows) and pointer_counts(grid, black, arrows) and chain(grid, black)


@reading("tetro-chain-k", answers={"black": few_tetrominoes}, clues={"dots": _one_dot}, boards=[Grid(2, 6)])
def tetro_chain_k(grid, dots, black):
    return majority_dots(grid, dots, black) and chain(grid, black)


@reading("tetro-chain-ctb", answers={"black": few_tetrominoes}, boards=[board(regions="aabb aabb cccc")])
def tetro_chain_ctb(grid, regions, walls, counts, black):
    def crosses(group):
        return any(divided(grid, regions, walls, *edge) for edge in grid.edges if group.issuperset(edge))

    return counted_regions(regions, counts, black) and all(map(crosses, grid.groups(black))) and chain(grid, black)


def _ring_roads(grid):
    """Shadings of at most four cells."""
    return (set(cells) for count in range(5) for cells in combinations(grid.cells, count))


@reading(
    "sansa-road",
    clues={"dots": _one_dot},
    answers={"black": _ring_roads},
    boards=[board(forks="..#.. ..... ..#.."), board(forks=".... .... ....")],
)
def sansa_road(grid, forks, dots, black):
    white = grid.rest(black)
    ways = all(len(white.intersection(grid.neighbours(cell))) == 2 + (cell in forks) for cell in white)
    return ways and forks <= white and one_area(grid, white) and thin(grid, white) and majority_dots(grid, dots, black)


@reading("nuritwin", boards=[board(regions="aaa aaa bbb", counts="... ... ..."), board(regions="aaa aaa aaa")])
def nuritwin(grid, regions, walls, counts, black):
    def twins(room):
        sizes = [len(block) for block in groups_inside(grid, regions, walls, black & room)]
        return len(sizes) == 2 and len({*sizes, *(n for cell, n in told(counts) if cell in room)}) == 1

    return one_area(grid, black) and thin(grid, black) and all(map(twins, by_label(regions)))


@reading("nuri-uzu", clues={"centers": lambda random, grid: random.choice([[[2, 2]], [[1, 1.5], [3, 2]]])})
def nuri_uzu(grid, centers, black):
    white = grid.rest(black)
    return thin(grid, black) and thin(grid, white) and half_turns(grid, centers, grid.groups(white))


@reading("oasis", boards=[board("1..", "...", "?.?"), board("2.?", "...", "?.?"), Grid(2, 4)])
def oasis(grid, numbers, black):
    def reached(start):
        open_cells = grid.rest(black | numbers.keys()) | {start}
        area = next(group for group in grid.groups(open_cells) if start in group)
        return {near for cell in area for near in grid.neighbours(cell) if near in numbers} - {start}

    plain = black.isdisjoint(numbers) and scattered(grid, black) and thin(grid, grid.rest(black))
    return plain and all(len(reached(cell)) == number for cell, number in told(numbers))


@reading(
    "parquet", boards=[board(regions="aabb aabb", tiles="ppqr ssqr"), board(regions="aab aab ccc", tiles="pqr ppr stt")]
)
def parquet(grid, regions, tiles, black):
    shaded = [tile for tile in by_label(tiles) if tile <= black]
    one_each = all(sum(tile <= room for tile in shaded) == 1 for room in by_label(regions))
    return one_each and whole_regions(tiles, black) and one_area(grid, black) and no_rings(grid, black)


@reading("smullyanic-dynasty")
def smullyanic_dynasty(grid, numbers, black):
    def right(cell, number):
        return len(black.intersection([cell, *grid.touching(cell)])) == number

    return scattered(grid, black) and all(right(cell, number) != (cell in black) for cell, number in told(numbers))


@reading("sumiwake", boards=[board(regions="abcc abdd")])
def sumiwake(grid, regions, walls, circles, black):
    counted = all(len(black.intersection(grid.around(at))) == {"w": 1, "b": 2}[c] for at, c in circles.items())
    return counted and scattered(grid, black) and open_rooms(grid, regions, walls, black)


@reading("graded-tiles", within="tile-city")
def graded_tiles(grid, regions, numbers, member):
    def graded(group):
        sizes = sorted(len(tile) for tile in by_label(regions) if tile & group)
        largest = {number for cell, number in told(numbers) if cell in group}
        return sizes == list(range(1, len(sizes) + 1)) and largest <= {len(sizes)}

    return all(map(graded, grid.groups(member)))


@reading(
    "tile-city",
    clues={"numbers": [1, 2, 3, "?"]},
    boards=[board(regions="abb cdd eee"), board(regions="abbc ddef", numbers=".... ....")],
)
def tile_city(grid, regions, numbers, black):
    plain = whole_regions(regions, black) and thin(grid, black) and black.isdisjoint(numbers)
    return plain and graded_tiles(grid, regions, numbers, grid.rest(black))

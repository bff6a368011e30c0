"""The shared rules that speak of a set of cells."""

from itertools import combinations, groupby, pairwise, permutations, product

from opinions.choices import random_regions, subsets
from oracle import STEPS, Grid
from readings import by_label, distinct, reading, told
from shading_oracle import images
from tilings import shape

ON_BLOCKS = {"blocks": lambda random, grid: grid.layer(random.sample(grid.places, 2))}
TAPA = {"tapa": [1, 2, 3, "1,1", "1,2", "?", "1,?", "?,?", 0, 8, 6]}
TWO_ROOMS = {"regions": lambda random, grid: grid.layer(random_regions(random, grid, 2))}
WIDE = [Grid(2, 5).instance("ghost-train")]


def _shadings(grid):
    return map(set, subsets(grid.places))


@reading(
    "blocks", boards=[{"genre": "ghost-train", "rows": 2, "cols": 3}], answers={"black": _shadings}, clues=ON_BLOCKS
)
def blocks(grid, black):
    return not black & grid.blocks


@reading("shading", boards=[Grid(2, 3, frozenset({(1, 2)}))], answers={"black": _shadings})
def shading(grid, black):
    return black <= set(grid.cells)


@reading("connected")
def connected(grid, member):
    return len(grid.groups(member)) <= 1


@reading("black-connected")
def black_connected(grid, black):
    return connected(grid, black)


@reading("white-connected")
def white_connected(grid, black):
    return connected(grid, grid.rest(black))


@reading("reach-rim")
def reach_rim(grid, member):
    return all(any(len(grid.neighbours(c)) < (6 if grid.hex else 4) for c in group) for group in grid.groups(member))


@reading("snake-shape")
def snake_shape(grid, member):
    degrees = sorted(len(member.intersection(grid.neighbours(cell))) for cell in member)
    corners = [(a, b) for a in member for b in member.intersection(grid.touching(a)) if b not in grid.neighbours(a)]
    turning = all(member.intersection(grid.neighbours(a), grid.neighbours(b)) for a, b in corners)
    return degrees == [1, 1] + [2] * (len(member) - 2) and connected(grid, member) and turning


@reading("no-adjacent")
def no_adjacent(grid, member):
    return not any(member.intersection(grid.neighbours(cell)) for cell in member)


@reading("no-touch")
def no_touch(grid, member):
    return not any(member.intersection(grid.touching(cell)) for cell in member)


@reading("no-2x2")
def no_2x2(grid, member):
    return not any(map(member.issuperset, grid.squares))


@reading("in-pairs")
def in_pairs(grid, member):
    return group_size(grid, member, 2)


@reading("group-size", params={"size": [1, 2, 3, 3, 4]})
def group_size(grid, member, size):
    return all(len(group) == size for group in grid.groups(member))


@reading("group-sizes", params={"sizes": [[1, 1], [1, 2], [3], [2, 2], [1, 4], [5]]})
def group_sizes(grid, member, sizes):
    return sorted(map(len, grid.groups(member))) == sorted(sizes)


@reading("islands")
def islands(grid, member, numbers):
    clues = [[numbers[cell] in ("?", len(group)) for cell in group & numbers.keys()] for group in grid.groups(member)]
    return numbers.keys() <= member and all(found == [True] for found in clues)


@reading("distinct-shapes")
def distinct_shapes(grid, member):
    return distinct(map(shape, grid.groups(member)))


@reading("forbidden-pattern", params={"pattern": [["# x"], ["# .", "x #"], ["# # x"]]})
def forbidden_pattern(grid, member, pattern):
    tokens = {(y, x): token for y, row in enumerate(pattern) for x, token in enumerate(row.split())}

    def shows(cell, token):
        return cell in grid and token in (".", "#" if cell in member else "x")

    places = product(set(images(tokens)), grid.places)
    return not any(all(shows((row + y, col + x), token) for (y, x), token in image) for image, (row, col) in places)


@reading("per-line", params={"count": [1, 1, 2]})
def per_line(grid, member, count):
    return all(len(member.intersection(line)) == count for line in grid.lines())


@reading("line-counts")
def line_counts(member, sides):
    return all(len(member.intersection(line)) == n for line, n in told(sides))


@reading("per-region", params={"count": [1, 2]})
def per_region(member, regions, count):
    return all(len(member & region) == count for region in by_label(regions))


@reading("region-counts")
def region_counts(member, regions, counts):
    return all(sum(regions.get(near) == regions[cell] for near in member) == n for cell, n in told(counts))


@reading("short-runs")
def short_runs(grid, member, regions, walls):
    def crossings(cell, way):
        run = [cell, *grid.ray(cell, way, grid.rest(member) | grid.blocks)]
        walled = [grid.around(wall) for wall in walls]
        return sum(regions.get(a) != regions.get(b) or [a, b] in walled for a, b in pairwise(run))

    return all(crossings(cell, way) <= 1 for cell in member for way in "es")


@reading("apart-at-walls")
def apart_at_walls(grid, member, walls):
    return not any(len(member.intersection(grid.around(wall))) == 2 for wall in walls)


@reading("apart-in-regions")
def apart_in_regions(grid, member, regions):
    return not any({a, b} <= member and regions.get(a) == regions.get(b) for a, b in grid.edges)


def _tetromino(grid, cells):
    return shape(frozenset(cells)) if len(cells) == 4 and connected(grid, cells) else None


@reading("region-tetrominoes", clues=TWO_ROOMS)
def region_tetrominoes(grid, member, regions):
    return member <= regions.keys() and all(_tetromino(grid, member & region) for region in by_label(regions))


@reading("unlike-neighbours", hosts=[host | {"clues": {"regions": ["a a a b b", "a a b b b"]}} for host in WIDE])
def unlike_neighbours(grid, member, regions):
    shapes = {label: _tetromino(grid, {c for c in member if regions.get(c) == label}) for label in regions.values()}
    meeting = [(regions.get(a), regions.get(b)) for a, b in grid.edges if {a, b} <= member]
    return not any(a != b and shapes.get(a) and shapes[a] == shapes.get(b) for a, b in meeting)


@reading("empty-numbers")
def empty_numbers(member, numbers):
    return not member & numbers.keys()


@reading("mine-clues")
def mine_clues(grid, member, numbers):
    counted = all(len(member.intersection(grid.touching(cell))) == n for cell, n in told(numbers))
    return counted and empty_numbers(member, numbers)


@reading(
    "no-repeats", clues={"numbers": lambda random, grid: grid.layer({c: random.choice("12?") for c in grid.cells})}
)
def no_repeats(grid, member, numbers):
    return all(distinct(n for cell, n in told(numbers) if cell in member and cell in line) for line in grid.lines())


def matches(found, listed):
    return len(found) == len(listed) and all(n in ("?", length) for length, n in zip(found, listed, strict=True))


def matches_in_any_order(found, listed):
    return len(found) == len(listed) and any(matches(found, order) for order in permutations(listed))


def ring_holds(grid, tapa, weight):
    """`weight(clue, cell)` is None for a cell that does not count."""

    def holds(cell, listed):
        weights = [weight(cell, near) if near in grid else None for near in grid.ring(cell)]
        start = weights.index(None) if None in weights else 0
        runs = groupby(weights[start:] + weights[:start], lambda each: each is not None)
        found = [sum(run) for counted, run in runs if counted]
        return len(found) <= 1 if listed == "?" else matches_in_any_order(found, [n for n in listed if n != 0])

    return all(holds(cell, listed) for cell, listed in tapa.items())


@reading("tapa-clues", clues=TAPA)
def tapa_clues(grid, member, tapa):
    return not member & tapa.keys() and ring_holds(grid, tapa, lambda _, near: 1 if near in member else None)


@reading("twilight-clues", clues=TAPA)
def twilight_clues(grid, member, tapa):
    return ring_holds(grid, tapa, lambda cell, near: 1 if (near in member) != (cell in member) else None)


@reading("heavy-tapa-clues", clues=TAPA)
def heavy_tapa_clues(grid, member, mass, tapa):
    weights = {cell: mass.get(cell, 1) for cell in member}
    return not member & tapa.keys() and ring_holds(grid, tapa, lambda _, near: weights.get(near))


def runs(grid, member, line):
    """The lengths of the runs in a line, in its order."""
    groups = grid.groups(member.intersection(line))
    return [len(group) for group in sorted(groups, key=lambda group: line.index(min(group)))]


@reading("ordered-runs")
def ordered_runs(grid, member, sides):
    return all(matches(runs(grid, member, line), [n for n in listed if n != 0]) for line, listed in sides)


@reading("coral-clues")
def coral_clues(grid, member, lengths):
    return all(matches_in_any_order(runs(grid, member, line), listed) for line, listed in lengths)


def in_sight(grid, cell, walls=frozenset()):
    return [near for way in STEPS for near in grid.ray(cell, way, walls | grid.blocks)]


@reading("sight-counts")
def sight_counts(grid, wall, numbers):
    return all(1 + len(in_sight(grid, cell, wall)) == n for cell, n in told(numbers))


@reading("pointer-counts")
def pointer_counts(grid, member, arrows):
    return all(n in ("?", len(member.intersection(grid.ray(cell, way)))) for cell, (n, way) in told(arrows))


@reading("out-of-sight")
def out_of_sight(grid, member):
    return not any(member.intersection(in_sight(grid, cell)) for cell in member)


@reading("all-lit")
def all_lit(grid, member):
    return all(member.intersection([cell, *in_sight(grid, cell)]) for cell in grid.cells)


@reading("block-counts", hosts=[Grid(3, 3, frozenset({(1, 3)}), torus=True).instance("ghost-train")])
def block_counts(grid, member, numbers):
    return all(len(member.intersection(grid.neighbours(block))) == n for block, n in told(numbers))


def _in_line(first, second):
    return first[0] == second[0] or first[1] == second[1]


@reading("cross-counts")
def cross_counts(member, numbers):
    return all(sum(_in_line(cell, other) for other in member) == n for cell, n in told(numbers))


@reading("in-line-with-number")
def in_line_with_number(member, numbers):
    return all(any(_in_line(cell, other) for other in numbers) for cell in member)


@reading("differences")
def differences(grid, plus, minus, numbers):
    return all(sum((near in plus) - (near in minus) for near in grid.touching(cell)) == n for cell, n in told(numbers))


@reading("midpoints")
def midpoints(member, dots):
    return dots <= {((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in combinations(member, 2)}


@reading("paired")
def paired(grid, member, partner):
    if not member:
        return not partner
    first = min(member)
    return any(
        paired(grid, member - {first}, partner - {near}) for near in partner.intersection(grid.neighbours(first))
    )


@reading("touching-dots")
def touching_dots(grid, member, dots):
    corners = {(row + 0.5, col + 0.5) for row, col in grid.places}
    covered = {corner: member.intersection(grid.around(corner)) for corner in corners}
    return dots == {corner for corner, cells in covered.items() if len(cells) == 2 and not _in_line(*cells)}

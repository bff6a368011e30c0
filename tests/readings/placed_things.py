"""Genres in which magnets, balls, shapes, beds, blocks or pencils are placed."""

from collections import Counter
from itertools import combinations, pairwise, permutations, product

import networkx as nx

from oracle import OPPOSITE, STEPS, Grid
from readings import by_label, reading, told

SHAPES = ("circle", "triangle", "square")


def having(layer, value):
    return {cell for cell in layer if layer[cell] == value}


def boxed(*regions, **clues):
    return {"rows": len(regions), "cols": len(regions[0]), "clues": {"regions": list(map(" ".join, regions)), **clues}}


@reading("side-counts")
def side_counts(grid, member, numbers):
    return all(len(set(member).intersection(grid.neighbours(cell))) == n for cell, n in told(numbers))


@reading("alike-across-borders")
def alike_across_borders(grid, one, other, regions):
    return all(regions.get(a) == regions.get(b) for a in one for b in grid.neighbours(a) if b in other)


@reading(
    "magnets",
    params={"alike": [False, True]},
    clues={"plus_counts": [1], "minus_counts": [0, 1]},
    boards=[Grid(2, 3), boxed("aab", "ccb"), boxed("aab", "aab") | {"params": {"alike": False}}],
)
def magnets(grid, regions, plus_counts, minus_counts, alike, poles):
    plus, minus = having(poles, "plus"), having(poles, "minus")
    for region in by_label(regions):
        held = tuple(sorted(region & poles.keys()))
        if held and (held not in grid.edges or poles[held[0]] == poles[held[1]]):
            return False
    meetings = [poles[a] == poles[b] for a, b in grid.edges if a in poles and b in poles and regions[a] != regions[b]]
    counts = [(plus, plus_counts), (minus, minus_counts)]
    counted = all(len(signs.intersection(cells)) == n for signs, clues in counts for cells, n in told(clues))
    return counted and all(equal == alike for equal in meetings)


@reading("rise-and-sink")
def rise_and_sink(grid, light, heavy):
    held = [(light, "n"), (heavy, "s")]
    return all(grid.step(cell, way) not in grid.rest(cells) for cells, way in held for cell in cells if cell in grid)


@reading(
    "dosun-fuwari",
    boards=[boxed("aab", "abb", blocks=[]), boxed("aa", "a.", "bb", "bb", blocks=[". .", ". #", ". .", ". ."])],
)
def dosun_fuwari(grid, regions, circles):
    one_each = all(sorted(circles[c] for c in region if c in circles) == ["b", "w"] for region in by_label(regions))
    return one_each and rise_and_sink(grid, having(circles, "w"), having(circles, "b"))


@reading("shapes-per-region", within="hakoiri")
def shapes_per_region(regions, shapes):
    return all(sorted(shapes[c] for c in region if c in shapes) == sorted(SHAPES) for region in by_label(regions))


def three_each(regions):
    for picked in product(*(permutations(sorted(region), 3) for region in by_label(regions))):
        yield {cell: shape for cells in picked for cell, shape in zip(cells, SHAPES, strict=True)}


@reading("hakoiri", answers={"shapes": three_each}, boards=[boxed("aabb", "aabb"), boxed("aaa", "aaa")])
def hakoiri(grid, regions, unknown, shapes):
    return (
        unknown <= shapes.keys()
        and shapes_per_region(regions, shapes)
        and not any(shapes.get(near) == shape for cell, shape in shapes.items() for near in grid.touching(cell))
        and len(grid.groups(shapes)) == 1
    )


@reading("alternating-shapes", within="alternation")
def alternating_shapes(grid, shapes):
    rows = ([shapes[cell] for cell in line if cell in shapes] for line in grid.lines())
    return all(len(set(row)) == 2 and all(a != b for a, b in pairwise(row)) for row in rows)


@reading(
    "alternation",
    answers={"shapes": three_each},
    boards=[boxed("aab", "abb", "abb")],
)
def alternation(grid, regions, unknown, shapes):
    return unknown <= shapes.keys() and shapes_per_region(regions, shapes) and alternating_shapes(grid, shapes)


def _clusters(regions, shapes):
    return [cluster for region in by_label(regions) for shape in SHAPES if (cluster := region & having(shapes, shape))]


@reading("whole-clusters", within="tontonbeya")
def whole_clusters(grid, regions, shapes):
    return all(len(grid.groups(cluster)) == 1 for cluster in _clusters(regions, shapes))


@reading("equal-clusters", within="tontonbeya")
def equal_clusters(regions, shapes):
    return all(len(set(Counter(shapes[cell] for cell in region).values())) == 1 for region in by_label(regions))


@reading("paired-clusters", within="tontonbeya")
def paired_clusters(grid, regions, shapes):
    def met(cluster):
        return {regions[b] for a in cluster for b in grid.neighbours(a) if b not in cluster and shapes[a] == shapes[b]}

    return all(len(met(cluster)) == 1 for cluster in _clusters(regions, shapes))


@reading("tontonbeya", answers={"shapes": SHAPES}, boards=[Grid(2, 3), boxed("aab", "acc"), boxed("aaa", "bbb")])
def tontonbeya(grid, regions, shapes):
    clustered = equal_clusters(regions, shapes) and whole_clusters(grid, regions, shapes)
    return clustered and paired_clusters(grid, regions, shapes)


def packings(pieces):
    """Every choice of pieces that do not overlap."""
    if not pieces:
        return [[]]
    first, *rest = pieces
    beside = packings([piece for piece in rest if not set(piece) & set(first)])
    return packings(rest) + [[first, *others] for others in beside]


def _pillows(grid, numbers):
    beds = [(a, b) for a in grid.rest(numbers) for b in grid.neighbours(a) if b not in numbers]
    return ({a: next(way for way in STEPS if grid.step(a, way) == b) for a, b in laid} for laid in packings(beds))


@reading("no-pillow-on-top", within="school-trip")
def no_pillow_on_top(pillows):
    return "s" not in pillows.values()


@reading("beds-by-the-aisle", within="school-trip")
def beds_by_the_aisle(grid, pillows, black):
    return all(black & {*grid.neighbours(cell), *grid.neighbours(grid.step(cell, way))} for cell, way in told(pillows))


@reading(
    "school-trip",
    clues={"numbers": [0, 1, 2, "?"]},
    answers={
        "pillows": _pillows,
        "feet": lambda grid, pillows: [{grid.step(cell, way): OPPOSITE[way] for cell, way in pillows.items()}],
        "black": lambda grid, numbers, pillows, feet: [grid.rest([*numbers, *pillows, *feet])],
    },
)
def school_trip(grid, numbers, pillows, black):
    aisle = len(grid.groups(black)) <= 1 and not any(map(black.issuperset, grid.squares))
    beds = no_pillow_on_top(pillows) and beds_by_the_aisle(grid, pillows, black)
    return aisle and beds and side_counts(grid, pillows, numbers)


def _briquets(grid):
    rows = [[cell, *grid.ray(cell, way)[:2]] for cell in grid.cells for way in "es"]
    for laid in packings([row for row in rows if len(row) == 3]):
        yield nx.Graph(step for row in laid for step in pairwise(row))


@reading(
    "wittgenstein-briquet",
    clues={"numbers": [0, 1, 2, "?"]},
    answers={"lines": _briquets, "ends": lambda lines: [{cell for cell, degree in lines.degree if degree == 1}]},
    boards=[Grid(3, 4), Grid(4, 4)],
)
def wittgenstein_briquet(grid, numbers, lines):
    clued = not numbers.keys() & set(lines) and side_counts(grid, lines, numbers)
    return clued and len(grid.groups(grid.rest(lines))) <= 1


def _pencils(grid):
    """Every way to lay pencils, each as its cells from the rear to the tip."""
    rows = [[cell, *grid.ray(cell, way)] for cell in grid.cells for way in STEPS]
    pencils = [row[:length] for row in rows for length in range(2, len(row) + 1)]
    return [laid for laid in packings(pencils) if sum(2 * len(cells) - 1 for cells in laid) == len(grid.cells)]


def _tips(grid, parts):
    for laid in _pencils(grid):
        if {frozenset(cells[:-1]) for cells in laid} == set(parts):
            yield {tip: next(way for way in STEPS if grid.step(last, way) == tip) for *_, last, tip in laid}


def _trails(grid, parts):
    bodies = set().union(*parts)
    return map(nx.Graph, combinations([edge for edge in grid.edges if bodies.isdisjoint(edge)], len(bodies)))


@reading("pencil-numbers", within="pencils")
def pencil_numbers(numbers, parts):
    return all(any(cell in part and n in ("?", len(part)) for part in parts) for cell, n in numbers.items())


@reading("pencil-lines", within="pencils")
def pencil_lines(grid, parts, tips, lines):
    if set(lines) != grid.rest(set().union(*parts)) or max(degree for _, degree in lines.degree) > 2:
        return False
    for tip, way in tips.items():
        line = nx.node_connected_component(lines, tip)
        body = next(part for part in parts if grid.step(tip, OPPOSITE[way]) in part)
        if lines.degree[tip] != 1 or len(line & tips.keys()) != 1 or len(line) != len(body) + 1:
            return False
    return True


@reading(
    "pencils",
    clues={"numbers": [1, 2, "?"]},
    answers={
        "parts": lambda grid: map(list, {frozenset(frozenset(c[:-1]) for c in laid) for laid in _pencils(grid)}),
        "tips": _tips,
        "lines": _trails,
    },
    boards=[Grid(2, 3), Grid(2, 4)],
)
def pencils(grid, numbers, printed, parts, tips, lines):
    return printed.items() <= tips.items() and pencil_numbers(numbers, parts) and pencil_lines(grid, parts, tips, lines)

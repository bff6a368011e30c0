"""The shared rules that speak of lines. They may end, branch and cross."""

from functools import cache
from itertools import product

import networkx as nx

from drawings import drawings, is_closed, is_loop, loop_sets, steps, walk
from drawings import way as way_to
from opinions.choices import random_regions
from oracle import OPPOSITE, STEPS, Grid
from readings import by_label, reading, told

TORUS = Grid(3, 3, torus=True)
FEW = {"numbers": [0, 1, 1, 2, 2, "?"], "corners": [0, 1, 1, 2, 2, "?"]}
# The circles are bound to the clue `room` or to the cells off it, so these hosts have few of one or the other.
CIRCLE_HOSTS = [
    Grid(rows, cols, torus=torus).instance("any-lines", clues={"room": [" ".join(row) for row in room.split()]})
    for rows, cols, torus, room in [(3, 4, False, "###. #### #..."), (4, 4, True, "#.## #... .... #.##")]
]


def _closed_drawings(grid):
    return [*drawings(grid, lambda _: (0, 2)), *(nx.Graph([edge]) for edge in grid.edges)]


@reading("closed-lines")
def closed_lines(grid, lines):
    return is_closed(grid, lines)


@reading("loops", boards=[Grid(3, 3), Grid(3, 3, hex=True)], answers={"lines": _closed_drawings})
def loops(grid, lines):
    return len(lines) > 0 and is_closed(grid, lines)


@reading("fences", boards=[Grid(1, 3)])
def fences(grid, fence):
    return loops(grid, fence)


@reading("one-line")
def one_line(lines):
    return nx.number_connected_components(lines) == 1


@reading("open-lines")
def open_lines(lines, ends):
    paths = all(degree == (1 if cell in ends else 2) for cell, degree in lines.degree)
    return ends <= set(lines) and paths and all(ends & line for line in nx.connected_components(lines))


@reading("matching-ends")
def matching_ends(lines, ends):
    return all(len({ends[cell] for cell in line & ends.keys()}) <= 1 for line in nx.connected_components(lines))


def _loops_through(grid, member):
    return [lines for lines in loop_sets(grid) if len(lines) == len(member)]


@reading("white-loop", answers={"lines": _loops_through})
def white_loop(grid, member, lines):
    return is_loop(grid, lines) and set(lines) == member


@reading("visits")
def visits(member, lines):
    return member <= set(lines)


@reading("avoids")
def avoids(member, lines):
    return member.isdisjoint(lines)


@reading("regions-once")
def regions_once(regions, lines):
    return all(sum((a in region) != (b in region) for a, b in lines.edges) == 2 for region in by_label(regions))


@reading("border-visits")
def border_visits(grid, regions, lines):
    return all(a in lines or b in lines for a, b in grid.edges if regions.get(a) != regions.get(b))


@reading("roads-along-walls")
def roads_along_walls(grid, walls, lines):
    sides = [tuple(grid.around(wall)) for wall in walls]
    return all(not lines.has_edge(*pair) and any(cell in lines for cell in pair) for pair in sides)


@reading("white-circles", hosts=CIRCLE_HOSTS)
def white_circles(grid, white, lines):
    def passes(cell, way):
        bends = [grid.turns(lines, grid.step(cell, each)) for each in (way, OPPOSITE[way])]
        return OPPOSITE[way] in grid.exits(lines, cell) and any(bends)

    return all(passes(cell, way) for cell in white for way in grid.exits(lines, cell))


@reading("black-circles", hosts=CIRCLE_HOSTS)
def black_circles(grid, black, lines):
    met = black & set(lines)
    onward = all(way in grid.exits(lines, grid.step(cell, way)) for cell in met for way in grid.exits(lines, cell))
    return onward and all(grid.turns(lines, cell) for cell in met)


@reading("corner-turns", clues=FEW)
def corner_turns(grid, corners, lines):
    return all(sum(grid.turns(lines, cell) for cell in grid.around(corner)) == n for corner, n in told(corners))


def _stretches(lines, window):
    return nx.number_connected_components(lines.subgraph(window))


def _lines_in(lines, window):
    return sum(not line.isdisjoint(window) for line in nx.connected_components(lines))


@reading("corner-stretches", clues=FEW)
def corner_stretches(grid, corners, lines):
    return all(_stretches(lines, grid.around(corner)) == n for corner, n in told(corners))


@reading("neighbour-stretches", clues=FEW)
def neighbour_stretches(grid, numbers, lines):
    return all(_stretches(lines, grid.touching(cell)) == n for cell, n in told(numbers))


@reading("corner-loop-counts", clues=FEW, hosts=[Grid(2, 3).instance("any-lines")])
def corner_loop_counts(grid, corners, lines):
    return all(_lines_in(lines, grid.around(corner)) == n for corner, n in told(corners))


@reading("neighbour-loop-counts", clues=FEW)
def neighbour_loop_counts(grid, numbers, lines):
    return all(_lines_in(lines, grid.touching(cell)) == n for cell, n in told(numbers))


@reading("fence-counts")
def fence_counts(numbers, fence):
    def sides(row, col):
        posts = [(row + down, col + right) for down, right in [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]]
        return sum(fence.has_edge(*side) for side in steps(posts))

    return all(sides(*cell) == n for cell, n in told(numbers))


def _sky(region, symbols, lines):
    return {symbols[cell] for cell in region & symbols.keys() if cell in lines}


def _many_symbols(random, grid):
    return grid.layer({cell: random.choice(["moon", "sun"]) for cell in grid.cells if random.random() < 0.6})


SKIES = {"symbols": _many_symbols, "regions": lambda random, grid: grid.layer(random_regions(random, grid, 2))}


@reading("moons-or-suns", clues=SKIES)
def moons_or_suns(regions, symbols, lines):
    def holds(region):
        sky = _sky(region, symbols, lines)
        return len(sky) == 1 and all(cell in lines for cell in region if symbols.get(cell) in sky)

    return all(map(holds, by_label(regions)))


@reading("alternating-regions", within="moon-or-sun")
def alternating_regions(regions, shown, lines):
    """`shown` gives the symbols of a label."""
    labels = [regions[cell] for cell in walk(lines) if cell in regions]
    return not any(a != b and shown[a] & shown[b] for a, b in steps(labels))


@reading("moon-or-sun", clues=SKIES, boards=[Grid(3, 3)], answers={"lines": loop_sets})
def moon_or_sun(grid, regions, symbols, lines):
    shown = {regions[min(region)]: _sky(region, symbols, lines) for region in by_label(regions)}
    visiting = is_loop(grid, lines) and regions_once(regions, lines) and moons_or_suns(regions, symbols, lines)
    return visiting and alternating_regions(regions, shown, lines)


def follow(grid, lines, cell, way):
    """The steps (cell, direction) of the loop that leaves a cell in a direction, straight over crossings."""
    found = []
    while (cell, way) not in found:
        found.append((cell, way))
        cell = grid.step(cell, way)
        ways = grid.exits(lines, cell) - {OPPOSITE[way]}
        way = way if way in ways else ways.pop()
    return found


@cache
def crossing_drawings(grid):
    return drawings(grid, lambda _: (0, 2, 4))


EIGHT = {
    "rows": 3,
    "cols": 3,
    "clues": {"blocks": [". . #", ". . .", "# . ."], "crossings": [". . .", ". # .", ". . ."]},
}


@reading(
    "crossing-tour",
    boards=[EIGHT | {"rules": ["blocks"]}, {"rows": 4, "cols": 4, "clues": {"crossings": []}}],
    answers={"lines": crossing_drawings},
)
def crossing_tour(grid, crossings, lines):
    if dict(lines.degree) != {cell: 4 if cell in crossings else 2 for cell in grid.cells} or not lines:
        return False
    return len(follow(grid, lines, min(lines), "e")) == len(lines.edges)


@reading("winding-numbers", within="crossing-loop")
def winding_numbers(corners, flow):
    """`flow` lists the steps (cell, direction). It counts those that pass east of a corner."""

    def winding(row, col):
        return sum((y, way) == (row - 0.5, "s") or -((y, way) == (row + 0.5, "n")) for (y, x), way in flow if x > col)

    return all(abs(winding(*corner)) == n for corner, n in told(corners))


@reading(
    "crossing-loop",
    boards=[EIGHT, {"rows": 4, "cols": 4, "clues": {"blocks": [], "crossings": []}}],
    clues={"corners": [0, 1, 1]},
    answers={"lines": crossing_drawings},
)
def crossing_loop(grid, crossings, corners, lines):
    return crossing_tour(grid, crossings, lines) and winding_numbers(corners, follow(grid, lines, min(lines), "e"))


@cache
def _tours(grid):
    """Each way round each set of loops, and one of them with an arrow turned back."""
    tours = []
    for rounds in map(nx.cycle_basis, loop_sets(grid)):
        for sense in (1, -1):
            tours.append({a: way_to(grid, a, b) for cells in rounds for a, b in steps(cells[::sense])})
        tours.append(tours[-1] | {rounds[0][0]: tours[-2][rounds[0][0]]})
    return tours


def _one_shading(grid):
    return grid.instance("ghost-train", given={"black": grid.layer(dict.fromkeys(grid.cells, "x") | {(1, 1): "#"})})


@reading("directed-loop", answers={"next": _tours}, hosts=[_one_shading(Grid(3, 4)), _one_shading(TORUS)])
def directed_loop(grid, stops, way):
    lines = nx.Graph((cell, grid.step(cell, heading)) for cell, heading in way.items())
    return all(cell in grid for cell in lines) and is_loop(grid, lines) and stops <= set(lines)


@reading("star-turns", hosts=[Grid(3, 3).instance("milky-way"), TORUS.instance("milky-way")])
def star_turns(grid, stars, way):
    def holds(star):
        arriving = {heading for heading in STEPS if way.get(grid.step(star, OPPOSITE[heading])) == heading}
        onward = way.get(grid.step(star, way[star])) == way[star]
        return onward and arriving and not arriving & {way[star], OPPOSITE[way[star]]}

    return all(star in way and holds(star) for star in stars)


def _skeleton(edges):
    """A drawing's straight pieces as (end, direction, other end), between ends, turns and junctions."""
    lines, flat = nx.Graph(edges), Grid(0, 0)
    nodes = [node for node in lines if not flat.goes_straight(lines, node)]
    pieces = nx.MultiDiGraph()
    for node, way in product(nodes, "es"):
        run = [node]
        while way in flat.exits(lines, run[-1]) and (len(run) == 1 or run[-1] not in nodes):
            run.append(flat.step(run[-1], way))
        if len(run) > 1:
            pieces.add_edge(node, run[-1], way=way)
    return pieces


_DRAWINGS = {"bar": ["e w"], "hook": ["es w", "n ."], "post": ["s", "n"], "tee": ["e esw w", ". n ."]}


def _two_figures(random, grid):
    cells = random.sample(grid.cells, random.randint(1, 2))
    return [{"cell": list(cell), "lines": random.choice(list(_DRAWINGS.values()))} for cell in cells]


FIGURES = [
    {"rows": 2, "cols": 3, "clues": {"unknown": []}},
    {"rows": 2, "cols": 3, "clues": {"unknown": [". . .", ". # #"], "figures": [{"cell": [1, 1], "lines": ["e w"]}]}},
]


@reading("figures", boards=FIGURES, clues={"figures": _two_figures})
def figures(grid, figures, unknown, lines):
    def drawn(rows):
        tokens = {(y, x): token for y, row in enumerate(rows) for x, token in enumerate(row.split())}
        return [(node, grid.step(node, way)) for node, token in tokens.items() for way in token.strip(".")]

    def holds(line):
        clues = [clue["lines"] for clue in figures if tuple(clue["cell"]) in line]
        if line & unknown:
            return len(line & unknown) == 1 and not clues
        alike = nx.isomorphism.categorical_multiedge_match("way", None)
        found = _skeleton(lines.subgraph(line).edges)
        return len(clues) == 1 and nx.is_isomorphic(found, _skeleton(drawn(clues[0])), edge_match=alike)

    return set(lines) == set(grid.cells) and all(map(holds, nx.connected_components(lines)))

"""Genres with loops through the cells."""

from itertools import groupby

import networkx as nx

from drawings import drawings, is_loop, loop_sets, loops, steps, walk
from opinions.choices import random_regions
from oracle import OPPOSITE, STEPS, Grid
from readings import by_label, reading, told
from readings import core_shading as cell_rules
from readings import loop_rules as rules
from readings.core_lines import crossing_drawings
from readings.loop_rules import PIPES, arms, both_ways, circuits, middle

SMALL = {"boards": [Grid(3, 4)], "answers": {"lines": loop_sets}}
PLAIN = {"boards": [Grid(4, 4)], "answers": {"lines": loop_sets}}
CROSSING = {"boards": [Grid(4, 4)], "answers": {"lines": crossing_drawings}}


def board(rows, cols, **clues):
    """Grids are written as words, one for each row, with a character for each cell; or as lists of rows."""
    layers = {
        name: [" ".join(row) for row in layer.split()] if isinstance(layer, str) else layer
        for name, layer in clues.items()
    }
    return {"rows": rows, "cols": cols, "clues": layers}


def rooms(count):
    return lambda random, grid: grid.layer(random_regions(random, grid, count))


def scattered(tokens, share):
    return lambda random, grid: grid.layer({c: random.choice(tokens) for c in grid.cells if random.random() < share})


def through(grid, cells, lines):
    return is_loop(grid, lines) and all(cell in lines for cell in cells)


def tour(grid, lines):
    return through(grid, grid.cells, lines)


def _course(start, numbers="", arrow="."):
    gates = [". . . .", "ew . ew ew", ". . . .", "ew . ew ew", ". . . ."]
    arrows = [". . . ."] * 3 + [f". {arrow} . .", ". . . ."]
    return board(5, 4, blocks=".... .#.. .... .#.. ....", gates=gates, start=start, numbers=numbers, arrows=arrows)


SLALOMS = [
    _course("#... .... .... .... ....", arrow="2,w"),
    _course("#... .... .... .... ....", arrow="1,e"),
    _course(".... .... #... .... ....", numbers=".... .1.. .... .3.. ...."),
]


@reading("slalom", boards=SLALOMS, answers={"lines": loop_sets})
def slalom(grid, start, gates, numbers, arrows, lines):
    def along(cell):
        return [near for way in gates[cell] if gates.get(near := grid.step(cell, way)) == gates[cell]]

    def ending(block, ways):
        return {cell for way in ways if way in gates.get(cell := grid.step(block, way), "")}

    whole = grid.groups(gates, along)
    once = all(len(gate & set(lines)) == 1 for gate in whole)
    if not through(grid, start, lines) or not once or any(grid.exits(lines, c) & set(gates[c]) for c in gates):
        return False
    cells = [cell for cell, _ in nx.find_cycle(lines, min(start))]
    passed = [gate for cell in cells for gate in whole if cell in gate]
    wanted = [(n, ending(block, STEPS)) for block, n in told(numbers)]
    wanted += [(n, ending(block, way)) for block, (n, way) in arrows.items()]
    return any(all(n <= len(order) and order[n - 1] & ends for n, ends in wanted) for order in (passed, passed[::-1]))


BALANCES = [board(4, 4, circles=".... .w.. .... ..b.", numbers=f".... .... .... ..{n}.") for n in "3?"]


@reading("balance-loop", boards=BALANCES, answers={"lines": loop_sets})
def balance_loop(grid, circles, numbers, lines):
    balanced = all((len(set(arms(grid, lines, cell))) == 1) == (colour == "w") for cell, colour in circles.items())
    return balanced and through(grid, circles, lines) and all(sum(arms(grid, lines, c)) == n for c, n in told(numbers))


@reading("geradeweg", **PLAIN, clues={"numbers": [1, 2, 3, "?", "?"]})
def geradeweg(grid, numbers, lines):
    lengths = {cell: rules.pieces(grid, lines, cell) for cell in numbers}
    return all(len(lengths[c]) == 1 and n in {"?", *lengths[c]} for c, n in numbers.items()) and is_loop(grid, lines)


def _dots(random, grid):
    return [list(dot) for dot in random.sample([*grid.cells, *(middle(*edge) for edge in grid.edges)], 2)]


@reading("mid-loop", **PLAIN, clues={"dots": _dots})
def mid_loop(grid, dots, lines):
    corners = [cell for cell in walk(lines) if grid.turns(lines, cell)]
    return dots <= {middle(*piece) for piece in steps(corners)} and is_loop(grid, lines)


def _full(grid):
    return [*drawings(grid, lambda _: (2, 4)), *loops(Grid(2, 2))]


@reading("barns", boards=[board(4, 5, ice="..... ..#.. ..#.. .....")], answers={"lines": _full})
def barns(grid, ice, walls, lines):
    return rules.icy_cells(grid, ice, lines) and rules.closed_walls(walls, lines) and pipelink(grid, {}, lines)


@reading("pipelink", boards=[Grid(4, 5)], answers={"lines": _full}, clues={"pipes": scattered(PIPES, 0.05)})
def pipelink(grid, pipes, lines):
    covered = rules.all_visited(grid, lines) and rules.given_pipes(grid, pipes, lines)
    return covered and rules.self_crossing_loop(grid, lines)


@reading("pipelink-returns", boards=[Grid(4, 5)], answers={"lines": _full}, clues={"pipes": scattered(PIPES, 0.05)})
def pipelink_returns(grid, circles, pipes, lines):
    crossings = {cell for cell in pipes if len(pipes[cell]) == 4}
    return pipelink(grid, pipes, lines) and rules.icy_cells(grid, circles | crossings, lines)


@reading(
    "loop-special",
    boards=[Grid(4, 5)],
    answers={"lines": _full},
    clues={"pipes": scattered(PIPES, 0.03), "numbers": [1, 1, 2, "?"]},
)
def loop_special(grid, numbers, pipes, lines):
    if not rules.all_visited(grid, lines) or any(lines.degree[cell] == 4 for cell in numbers):
        return False
    met = [{numbers[cell] for cell, _ in loop if cell in numbers} for loop in circuits(grid, lines)]
    apart = all(sum(n in found for found in met) == 1 for _, n in told(numbers))
    return apart and all(found and len(found - {"?"}) < 2 for found in met) and rules.given_pipes(grid, pipes, lines)


MIRRORS = [
    board(4, 4, crossings=".... .#.. .... ....", triangles=[". . . .", "nw . . .", ". . . .", ". . . ."], numbers=n)
    for n in (".... 4... .... ....", ".... 5... .... ....")
]


@reading("reflect-link", boards=MIRRORS, answers={"lines": crossing_drawings})
def reflect_link(grid, triangles, numbers, crossings, lines):
    bounces = all(grid.exits(lines, cell) == set(STEPS) - set(corner) for cell, corner in triangles.items())
    counted = all(sum(arms(grid, lines, cell)) + 1 == n for cell, n in told(numbers))
    return bounces and counted and rules.marked_crossings(crossings, lines) and rules.self_crossing_loop(grid, lines)


@reading("nagenawa", **CROSSING)
def nagenawa(grid, regions, counts, lines):
    return cell_rules.region_counts(set(lines), regions, counts) and rules.rectangular_loops(grid, lines)


@reading("ring-ring", boards=[board(4, 4, blocks=b) for b in ("", "#..# .... .... #..#")], answers=CROSSING["answers"])
def ring_ring(grid, lines):
    return rules.all_visited(grid, lines) and rules.rectangular_loops(grid, lines)


TOURS = {"boards": [board(4, 4, blocks=[])], "answers": {"lines": loop_sets}}


@reading("double-back", **TOURS, clues={"regions": rooms(3)})
def double_back(grid, regions, walls, lines):
    found = rules.visits(regions, walls, lines) if tour(grid, lines) else []
    return all(sum(visit <= region for visit in found) == 2 for region in by_label(regions))


@reading("maxi-loop", **TOURS, clues={"regions": rooms(3)})
def maxi_loop(grid, regions, walls, counts, lines):
    def longest(label):
        return max(len(visit) for visit in rules.visits(regions, walls, lines) if regions[min(visit)] == label)

    return tour(grid, lines) and all(longest(regions[cell]) == n for cell, n in told(counts))


@reading("detour-loop", **TOURS)
def detour_loop(grid, regions, counts, lines):
    return tour(grid, lines) and cell_rules.region_counts({c for c in lines if grid.turns(lines, c)}, regions, counts)


@reading("onsen-meguri", **PLAIN, clues={"regions": rooms(3), "numbers": [2, "?", "?", "?"]})
def onsen_meguri(regions, walls, numbers, lines):
    def holds(loop):
        circles = [numbers[cell] for cell in loop if cell in numbers]
        if len(circles) != 1:
            return False
        found = rules.visits(regions, walls, lines.subgraph(loop))
        sizes = set(map(len, found))
        return len(sizes) == 1 and circles[0] in {"?", *sizes} and len(found) == len({regions[c] for c in loop})

    everywhere = {regions[cell] for cell in lines} == set(regions.values()) and numbers.keys() <= set(lines)
    return everywhere and all(map(holds, nx.connected_components(lines)))


FANS = [board(4, 5, blocks="..... .#... ..... .....", fans=f"..... .{way}... ..... .....") for way in "es"]


@reading("nagareru-loop", boards=FANS, answers={"lines": loop_sets}, clues={"arrows": scattered(list(STEPS), 0.08)})
def nagareru_loop(grid, arrows, fans, lines):
    winds = [(cell, way) for fan, way in fans.items() for cell in grid.ray(fan, way, grid.blocks)]

    def holds(travel):
        moves = {cell: (coming, going) for (_, coming), (cell, going) in steps(travel)}
        blown = [(way, moves[cell]) for cell, way in winds if cell in moves]
        windward = all(way in both and OPPOSITE[way] not in both for way, both in blown)
        return windward and all(moves[cell] == (way, way) for cell, way in arrows.items())

    return through(grid, arrows, lines) and any(map(holds, both_ways(grid, lines)))


def _shadings(grid, lines):
    """The cells off the lines, with and without those where CLUED has numbers; and none."""
    spared = [[], [(1, 1)], [(2, 2)], [(1, 1), (2, 2)], grid.cells]
    return {frozenset(grid.rest([*lines, *cells])) for cells in spared}


SHADED = {"lines": loop_sets, "black": _shadings}
CLUED = [board(3, 4, numbers=rows) for rows in ("1... .... ....", ".... .0.. ....", "?... .1.. ....", "0... .... ....")]


def loop_or_black(grid, clues, lines, black):
    return black == grid.rest([*lines, *clues]) and set(clues).isdisjoint(lines) and is_loop(grid, lines)


@reading("regional-yajilin", boards=[Grid(3, 4)], answers=SHADED, clues={"counts": [0, 1, 2]})
def regional_yajilin(grid, regions, counts, lines, black):
    apart = cell_rules.no_adjacent(grid, black)
    return apart and loop_or_black(grid, (), lines, black) and cell_rules.region_counts(black, regions, counts)


@reading("koburin", boards=CLUED, answers=SHADED, params={"diagonal": [False, True]})
def koburin(grid, numbers, diagonal, lines, black):
    near = grid.touching if diagonal else grid.neighbours
    counted = all(len(black.intersection(near(cell))) == n for cell, n in told(numbers))
    return counted and cell_rules.no_adjacent(grid, black) and loop_or_black(grid, numbers, lines, black)


@reading("retsurin", boards=CLUED, answers=SHADED)
def retsurin(grid, numbers, lines, black):
    counted = all([sum(b[axis] == c[axis] for b in black) for axis in (0, 1)].count(n) == 1 for c, n in told(numbers))
    return counted and cell_rules.no_adjacent(grid, black) and loop_or_black(grid, numbers, lines, black)


@reading("kurarin", boards=[Grid(3, 4)], answers=SHADED)
def kurarin(grid, dots, lines, black):
    def colour(dot):
        lead = sum(1 if cell in black else -1 for cell in grid.around(dot))
        return "b" if lead > 0 else "w" if lead else "g"

    return all(colour(dot) == dots[dot] for dot in dots) and loop_or_black(grid, (), lines, black)


@reading("dotchi-loop", **SMALL, clues={"regions": rooms(2), "circles": scattered("wwwwb", 0.4)})
def dotchi_loop(grid, regions, circles, lines):
    white = {cell for cell in circles if circles[cell] == "w"}
    alike = all(len({grid.turns(lines, cell) for cell in region & white}) < 2 for region in by_label(regions))
    return alike and white == circles.keys() & set(lines) and is_loop(grid, lines)


@reading("dotchi-dotchi-loop", **SMALL, clues={"regions": rooms(2), "circles": scattered("wb", 0.4)})
def dotchi_dotchi_loop(grid, regions, circles, lines):
    def holds(region):
        met = region & circles.keys() & set(lines)
        return met and any(met == {cell for cell in region if circles.get(cell) == colour} for colour in "wb")

    shaped = all(grid.turns(lines, cell) == (circles[cell] == "b") for cell in circles if cell in lines)
    return shaped and all(map(holds, by_label(regions))) and is_loop(grid, lines)


@reading("all-or-nothing", **SMALL)
def all_or_nothing(grid, regions, walls, lines):
    skipped = {regions[cell] for cell in grid.rest(lines)}
    touching = any(regions[a] != regions[b] and {regions[a], regions[b]} <= skipped for a, b in grid.edges)
    whole = not any(regions[cell] in skipped for cell in lines)
    return whole and not touching and rules.no_second_visit(regions, walls, lines) and is_loop(grid, lines)


@reading("nurikabe-loop", **PLAIN, clues={"numbers": [1, 2, 3, "?", "?"]})
def nurikabe_loop(grid, numbers, lines):
    return cell_rules.islands(grid, grid.rest(lines), numbers) and is_loop(grid, lines)


@reading("mukkonn-enn", **TOURS, clues=dict.fromkeys(["north", "east", "south", "west"], scattered([1, 2, 3], 0.06)))
def mukkonn_enn(grid, north, east, south, west, lines):
    sides = zip("nesw", (north, east, south, west), strict=True)
    return tour(grid, lines) and all(grid.arm(lines, c, way) in (0, n) for way, side in sides for c, n in told(side))


@reading("rail-pool", **TOURS, clues={"regions": rooms(5), "lengths": [1, 3, "?", "1,?", "?,?", "1,2"]})
def rail_pool(grid, regions, lengths, lines):
    def holds(region):
        clues = [n for cell in region & lengths.keys() for n in lengths[cell]]
        found, named = set().union(*(rules.pieces(grid, lines, cell) for cell in region)), set(clues) - {"?"}
        return not clues or (named <= found and len(found - named) == clues.count("?"))

    return tour(grid, lines) and all(map(holds, by_label(regions)))


@reading("turnaround", **PLAIN)
def turnaround(grid, numbers, lines):
    passed = through(grid, numbers, lines)
    return passed and all(sum(grid.turns(lines, near) for near in [c, *lines[c]]) == n for c, n in told(numbers))


RUNS = [board(4, 4, blocks=[], crossings=rows) for rows in ("", ".... .#.. .... ....")]


@reading("turn-and-run", boards=RUNS, answers=CROSSING["answers"], clues={"numbers": [1, 2, 3, "?"]})
def turn_and_run(grid, crossings, numbers, lines):
    if not (rules.marked_crossings(crossings, lines) and rules.self_crossing_loop(grid, lines)):
        return False
    return all(grid.turns(lines, cell) for cell in numbers) and any(
        all(grid.arm(lines, cell, leaves[cell]) == n for cell, n in told(numbers))
        for leaves in map(dict, both_ways(grid, lines))
    )


@reading("tapa-like-loop", **PLAIN, clues={"tapa": [0, 2, 3, 8, "?", "?", "1,?", "?,?", "2,3"]})
def tapa_like_loop(grid, tapa, lines):
    def holds(cell):
        found = [len(part) for part in nx.connected_components(lines.subgraph(grid.touching(cell)))]
        clue = list(tapa[cell])
        if not found:
            return clue in ([0], ["?"])
        return len(found) == len(clue) and all(found.count(n) >= clue.count(n) for n in clue if n != "?")

    return tapa.keys().isdisjoint(lines) and all(map(holds, tapa)) and is_loop(grid, lines)


def _portal_drawings(grid, portals):
    return drawings(grid, lambda cell: (2,) if portals.get(cell, "?") == "?" else (1,))


PORTALS = [
    board(4, 4, blocks=[], portals=rows)
    for rows in ("..1. .?.. 1... ....", ".1.. 2..2 .... .1..", "1..1 .... .... ....")
]


@reading("portal-loop", boards=PORTALS, answers={"lines": _portal_drawings})
def portal_loop(grid, portals, lines):
    jumps = [(a, b) for a, m in told(portals) for b, n in told(portals) if m == n and a < b]
    onward = all(grid.exits(lines, a) == {OPPOSITE[way] for way in grid.exits(lines, b)} for a, b in jumps)
    straight = all(grid.goes_straight(lines, cell) for cell in portals if portals[cell] == "?")
    return onward and straight and nx.is_connected(nx.Graph([*lines.edges, *jumps]))


@reading("nanameguri", **PLAIN)
def nanameguri(grid, borders, diagonals, lines):
    # The nodes are the four quarters of each cell.
    halves = {"slash": ["nw", "se"], "backslash": ["ne", "sw"], None: ["ne", "es", "sw"]}
    inner = [((cell, a), (cell, b)) for cell in grid.cells for a, b in halves[diagonals.get(cell)]]
    if not is_loop(grid, lines) or any(grid.exits(lines, c) not in map(set, halves[diagonals[c]]) for c in diagonals):
        return False
    quarters = nx.Graph(inner)
    for cell, way in list(quarters):
        if (near := grid.step(cell, way)) in grid and middle(cell, near) not in borders:
            quarters.add_edge((cell, way), (near, OPPOSITE[way]))
    for region in nx.connected_components(quarters):
        used = [middle(cell, grid.step(cell, way)) for cell, way in region if way in grid.exits(lines, cell)]
        if not used or sum(edge in borders for edge in used) > 2:
            return False
    return True


WALKS = {"numbers": scattered([1, 2, 3, 4, "?"], 0.08)}


@reading("ice-walk", boards=[board(4, 4, ice=".... .#.. ..#. ....")], answers=CROSSING["answers"], clues=WALKS)
def ice_walk(grid, ice, numbers, lines):
    iced = rules.icy_cells(grid, ice, lines)
    return iced and rules.self_crossing_loop(grid, lines) and rules.walk_lengths(ice, numbers, lines)


def _colour_runs(tinted, lines):
    """Whether each stretch of one colour is tinted, and its length, in their order on the loop."""
    colours = [cell in tinted for cell in walk(lines)]
    change = next((index for index in range(len(colours)) if colours[index] != colours[index - 1]), 0)
    return [(colour, len(list(run))) for colour, run in groupby(colours[change:] + colours[:change])]


@reading("water-walk", **PLAIN, clues=WALKS | {"water": scattered("#", 0.4)})
def water_walk(grid, water, numbers, lines):
    short = all(length <= 2 for wet, length in _colour_runs(water, lines) if wet)
    return short and is_loop(grid, lines) and rules.walk_lengths(water, numbers, lines)


@reading("morning-walk", **PLAIN, clues=WALKS | {"tinted": scattered("#", 0.4)})
def morning_walk(grid, tinted, numbers, lines):
    differ = all(a[0] == b[0] or a[1] != b[1] for a, b in steps(_colour_runs(tinted, lines)))
    return differ and is_loop(grid, lines) and rules.walk_lengths(tinted, numbers, lines)


def _bounces(fire, lines):
    found = [{}]
    for cell in fire & set(lines):
        found = [each | {cell: diagonal} for each in found for diagonal in ("slash", "backslash")]
    return found


@reading(
    "fire-walk",
    boards=[board(4, 4, fire=".... .#.. ..#. ....")],
    answers={"lines": crossing_drawings, "bounces": _bounces},
    clues=WALKS,
)
def fire_walk(grid, fire, numbers, lines, bounces):
    # The path is drawn through the middles of the sides, so that its two parts in a fire cell stay apart.
    path = nx.Graph()
    for cell in lines:
        exits = grid.exits(lines, cell)
        pairs = {"slash": ["nw", "se"], "backslash": ["ne", "sw"], None: [exits]}[bounces.get(cell)]
        for ways in filter(None, (exits & set(pair) for pair in pairs)):
            if len(ways) != 2:
                return False
            path.add_edge(*(middle(cell, grid.step(cell, way)) for way in ways))
    if not path or not nx.is_connected(path):
        return False
    for row, col in (cell for cell in fire if len(grid.exits(lines, cell)) == 4):
        # A ray runs east from just below the centre.
        crossed = sum((a[0] > row) != (b[0] > row) and a[1] + b[1] > 2 * col for a, b in path.edges)
        if crossed % 2 == 0:
            return False
    return rules.walk_lengths(fire, numbers, lines)

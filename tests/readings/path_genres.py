"""Genres with paths and networks, and the rules that they share."""

from functools import cache
from itertools import combinations, groupby, pairwise, product

import networkx as nx

from drawings import drawings, way
from opinions.choices import subsets
from oracle import Grid
from readings import by_label, reading, told
from readings import loop_rules as rules
from readings.core_lines import fence_counts
from readings.loop_genres import board, rooms, scattered
from readings.loop_rules import middle


def routes(grid, lines, stops):
    """The cells of each line from a stop to the next, straight over crossings. Each is there from both its ends."""

    def follow(cells):
        onward = [near for near in lines[cells[-1]] if near != cells[-2]]
        if cells[-1] in stops or not onward:
            return cells
        return follow([*cells, onward[0] if len(onward) == 1 else grid.step(cells[-1], way(grid, *cells[-2:]))])

    return [follow([stop, near]) for stop in stops if stop in lines for near in lines[stop]]


def legs(grid, route):
    """The direction and the length of each straight piece."""
    return [(name, len(list(run))) for name, run in groupby(way(grid, *step) for step in pairwise(route))]


def whole(lines, found):
    """Whether the routes are all that is drawn."""
    return {frozenset(step) for route in found for step in pairwise(route)} == set(map(frozenset, lines.edges))


def one_network(lines):
    return nx.number_connected_components(lines) == 1


def _ended(grid, ends):
    return drawings(grid, lambda cell: (1,) if cell in ends else (0, 2))


def _meeting(grid, stops, others=(0, 2)):
    return drawings(grid, lambda cell: range(5) if cell in stops else others)


BETWEEN = {"lines": lambda grid, start, goal: _ended(grid, start | goal)}
PAIRED = {"lines": lambda grid, numbers: _ended(grid, numbers)}
MEETING = {"lines": lambda grid, numbers: _meeting(grid, numbers)}


@reading("plain-between")
def plain_between(stops, lines):
    return all(degree == 2 for cell, degree in lines.degree if cell not in stops)


@reading("encloses-nothing")
def encloses_nothing(lines):
    return not nx.cycle_basis(lines)


@reading("every-rink")
def every_rink(grid, ice, lines):
    return all(rink & set(lines) for rink in grid.groups(ice))


CIRCLES = [board(3, 3, numbers=rows) for rows in ("2.. ..2 ?..", "?.. .2. .?1", ".1. 2.? .2.")]
CROSSED = {"lines": lambda grid, numbers: _meeting(grid, numbers, (0, 2, 4))}


@reading("circle-network", boards=CIRCLES, answers=CROSSED)
def circle_network(grid, numbers, lines):
    if any(degree % 2 for cell, degree in lines.degree if cell not in numbers):
        return False
    found = routes(grid, lines, numbers)
    network = nx.Graph((route[0], route[-1]) for route in found)
    joined = whole(lines, found) and set(network) == set(numbers) and one_network(network)
    short = all(len(legs(grid, route)) <= 2 for route in found)
    return joined and short and all(lines.degree[cell] == n for cell, n in told(numbers))


@reading("crossing-ichimaga", boards=CIRCLES[1:], answers=CROSSED)
def crossing_ichimaga(grid, numbers, lines):
    return circle_network(grid, numbers, lines)


@reading("ichimaga", boards=CIRCLES[1:], answers=CROSSED)
def ichimaga(grid, numbers, lines):
    return plain_between(numbers, lines) and circle_network(grid, numbers, lines)


@reading("magnetic-ichimaga", boards=CIRCLES, answers=MEETING)
def magnetic_ichimaga(grid, numbers, lines):
    pairs = [(numbers[route[0]], numbers[route[-1]]) for route in routes(grid, lines, numbers)]
    return all(a != b or a == "?" for a, b in pairs) and ichimaga(grid, numbers, lines)


FIREFLIES = [
    board(3, 4, fireflies=rows)
    for rows in (
        [". . . .", "2,n . ?,e .", ". . . ."],
        ["1,e . . .", ". . ? .", "?,n . . ."],
        ["3,e . . ."] + 2 * [". . . ."],
    )
]


@reading("firefly", boards=FIREFLIES, answers={"lines": lambda grid, fireflies: _meeting(grid, fireflies)})
def firefly(grid, fireflies, lines):
    dots = {(cell, grid.step(cell, clue[1])): clue[0] for cell, clue in told(fireflies)}
    beams = [route for route in routes(grid, lines, fireflies) if (route[0], route[1]) in dots]
    counted = all(dots[beam[0], beam[1]] in ("?", len(legs(grid, beam)) - 1) for beam in beams)
    blind = len(beams) == len(dots) and not any((beam[-1], beam[-2]) in dots for beam in beams)
    return counted and blind and whole(lines, beams) and one_network(lines) and fireflies.keys() <= set(lines)


VOLLEYS = [board(3, 4, numbers=rows) for rows in ("2..? .... ?..?", "?0.. .... .3.?", "?... .... ...4")]


@reading("mintonette", boards=VOLLEYS, answers=PAIRED)
def mintonette(grid, numbers, lines):
    found = routes(grid, lines, numbers)
    counted = all(numbers[route[0]] in ("?", len(legs(grid, route)) - 1) for route in found)
    return counted and whole(lines, found) and rules.all_visited(grid, lines)


WEDGES = [
    board(3, 4, circles=rows)
    for rows in (
        [". . . .", "equal . ? .", ". . . ."],
        [". . . .", ". short . .", ". . ? ."],
        ["long . . ?", "? . . .", ". . . ?"],
        [". . . .", "? ? ? ?", ". . . ."],
    )
]


@reading("kusabi", boards=WEDGES, answers={"lines": lambda grid, circles: _ended(grid, circles)})
def kusabi(grid, circles, lines):
    def holds(route):
        if len(found := legs(grid, route)) != 3 or found[0][0] == found[2][0]:
            return False
        own, other = found[0][1], found[2][1]
        return circles[route[0]] in ("?", "equal" if own == other else "short" if own < other else "long")

    found = routes(grid, lines, circles)
    return whole(lines, found) and all(map(holds, found))


def _path(grid, start, goal, lines):
    """The cells from S to G, if that is all that is drawn."""
    found = routes(grid, lines, start | goal)
    return next(route for route in found if route[0] in start) if whole(lines, found) else []


TRIP = {"start": "#... .... ....", "goal": ".... .... ...#"}


@reading(
    "haisu", boards=[board(3, 4, **TRIP)], answers=BETWEEN, clues={"regions": rooms(3), "numbers": [1, 2, 2, 3, "?"]}
)
def haisu(grid, start, goal, regions, walls, numbers, lines):
    path = _path(grid, start, goal, lines)
    entries = path[:1] + [b for a, b in pairwise(path) if regions[a] != regions[b] or middle(a, b) in walls]

    def visit(cell):
        return sum(regions[entry] == regions[cell] and path.index(entry) <= path.index(cell) for entry in entries)

    return set(path) == set(grid.cells) and all(visit(cell) == n for cell, n in told(numbers))


BUILDINGS = [
    board(3, 4, **TRIP, numbers=numbers, lifts=lifts) | {"params": {"any-height": tall}}
    for numbers, lifts, tall in [
        (".... 2... ..1.", [". any . .", ". . down .", ". . . ."], False),
        (".... .1.. ....", [". up . .", ". . down .", ". up . ."], True),
        ("...3 .... .1..", ["any . . .", "down . any .", ". . . ."], False),
    ]
]


@reading("building-walk", boards=BUILDINGS, answers=BETWEEN)
def building_walk(grid, start, goal, numbers, lifts, any_height, lines):
    floors = range(1, max(numbers.values(), default=1) + 1 + 9 * any_height)
    changes = {"up": int.__lt__, "down": int.__gt__, "any": int.__ne__, None: int.__eq__}
    path, possible = _path(grid, start, goal, lines), set(floors)
    for cell in path:
        possible = {new for old in possible for new in floors if changes[lifts.get(cell)](old, new)}
        possible &= {numbers[cell]} if cell in numbers else possible
    return bool(possible) and {*start, *numbers, *lifts} <= set(path)


def _leaving(grid, outside, degrees):
    """Drawings with a line from each position outside to the cell next to it."""
    stubs = [(position, grid.neighbours(position)[0]) for position in outside]

    def inner(cell):
        taken = sum(near == cell for _, near in stubs)
        return [degree - taken for degree in degrees(cell) if degree >= taken]

    return [nx.Graph([*lines.edges, *stubs]) for lines in drawings(grid, inner)]


def _rods(sides):
    """The position of each number beside the board, which is the first of its line."""
    return {tuple(2 * a - b for a, b in zip(*cells[:2], strict=True)): n for cells, n in sides}


def _casts(grid, sides, numbers, fish):
    return _leaving(grid, _rods(sides), lambda cell: (1,) if cell in {*fish, *numbers} else (0, 2))


def _pond(top, left, fish, numbers=""):
    return board(3, 4, blocks=[], top=top, left=left, bottom=[None] * 4, right=[None] * 3, fish=fish, numbers=numbers)


PONDS = [
    _pond([None, 5, None, None], [None, None, "?"], "#... .... ...#"),
    _pond(["?", None, None, None], [None] * 3, ".... .#.. ...#", numbers="...5 .... ...."),
]


@reading("anglers", boards=PONDS, answers={"lines": _casts})
def anglers(grid, sides, numbers, fish, lines):
    rods = _rods(sides) | numbers
    found = [route for route in routes(grid, lines, {*rods, *fish}) if route[0] in rods]
    caught = all(route[-1] in fish and rods[route[0]] in ("?", len(route) - 1) for route in found)
    return caught and whole(lines, found) and set(grid.cells) <= set(lines)


def _beyond(grid, edges):
    ((row, col),) = edges
    ((y, x),) = grid.around((row, col))
    return int(2 * row - y), int(2 * col - x)


def _slides(grid, way_in, way_out):
    return _leaving(grid, [_beyond(grid, way_in), _beyond(grid, way_out)], lambda _: (0, 2, 4))


def _slide(grid, way_in, way_out, ice, lines):
    """The positions from IN to OUT, if that is all that is drawn and it obeys the ice."""
    found = routes(grid, lines, [_beyond(grid, way_in), _beyond(grid, way_out)])
    return found[0] if whole(lines, found) and rules.icy_cells(grid, ice, lines) else []


def _rink(ice, **clues):
    return board(3, 4, ice=ice, **{"way-in": [{"at": [2, 0.5]}], "way-out": [{"at": [3.5, 2]}]}, **clues)


def _in_order(numbers, path):
    met = [numbers[cell] for cell in path if cell in numbers]
    return numbers.keys() <= set(path) and all(n in ("?", place) for place, n in enumerate(met, 1))


BARNS = [
    _rink(".... .#.. ....", arrows=[{"at": [1.5, 3], "value": "n"}]),
    _rink("..#. .#.. ....", arrows=[{"at": [1, 2.5], "value": "e"}]),
]


@reading("icebarn", boards=BARNS, answers={"lines": _slides})
def icebarn(grid, way_in, way_out, ice, arrows, lines):
    path = _slide(grid, way_in, way_out, ice, lines)
    moves = {middle(*step): way(grid, *step) for step in pairwise(path)}
    return bool(path) and arrows.items() <= moves.items() and every_rink(grid, ice, lines)


ICELOMS = [_rink("..#. .#.. #.#.", numbers=rows) for rows in ("...1 .... ...2", "...2 .... ...1", "...? .?.. ...3")]
ORDERS = ["...1 .... ..2.", "...2 .... ..1.", "..?. .... ..2."]


@reading("icelom", boards=[_rink(".... .##. #...", numbers=rows) for rows in ORDERS], answers={"lines": _slides})
def icelom(grid, way_in, way_out, ice, numbers, lines):
    path = _slide(grid, way_in, way_out, ice, lines)
    return grid.rest(ice) <= set(path) and _in_order(numbers, path)


@reading("icelom-2", boards=[_rink(".... .#.. ....", numbers="..3. .?.. ...?"), *ICELOMS], answers={"lines": _slides})
def icelom_2(grid, way_in, way_out, ice, numbers, lines):
    path = _slide(grid, way_in, way_out, ice, lines)
    return bool(path) and _in_order(numbers, path) and every_rink(grid, ice, lines)


@cache
def _networks(grid):
    return drawings(grid, lambda _: (0, 2, 3, 4))


def _walks(tint, *layouts):
    boards = [board(3, 4, **{tint: rows}) for rows in layouts]
    return {"boards": boards, "answers": {"lines": _networks}, "clues": {"numbers": scattered([1, 3, 5, "?"], 0.08)}}


@reading("forest-walk", **_walks("forest", ".#.. ..#. .##.", ".... .##. ...."))
def forest_walk(forest, numbers, lines):
    shaped = all(degree == (3 if cell in forest else 2) for cell, degree in lines.degree)
    return shaped and one_network(lines) and rules.walk_lengths(forest, numbers, lines)


@reading("energy-walk", **_walks("energy", ".#.# .... .#..", "#... ..#. ...."))
def energy_walk(grid, energy, numbers, lines):
    if not all(degree == (len(grid.neighbours(cell)) if cell in energy else 2) for cell, degree in lines.degree):
        return False
    returns = any(route[0] == route[-1] for route in routes(grid, lines, energy))
    return not returns and one_network(lines) and rules.walk_lengths(energy, numbers, lines)


SEAMS = [board(*size, blocks=[], regions=rows) for size, rows in [((3, 3), "aaa aaa aaa"), ((2, 6), "aaaaab aabbbb")]]


@reading(
    "rassi-silai",
    boards=[*SEAMS, board(3, 4, blocks=".#.. .... ....", regions="a.bb aabb aabb")],
    answers={"lines": lambda grid: drawings(grid, lambda _: (1, 2))},
)
def rassi_silai(grid, regions, lines):
    ends = [cell for cell, degree in lines.degree if degree == 1]
    apart = not any(b in grid.touching(a) for a, b in combinations(ends, 2))
    return apart and nx.is_forest(lines) and sorted(nx.connected_components(lines), key=min) == by_label(regions)


def _degrees(grid, lines):
    return [{cell: len(grid.exits(lines, cell)) for cell in grid.cells}]


@reading("key-west", boards=[Grid(2, 3), Grid(1, 4)], answers={"lines": None, "digits": _degrees})
def key_west(grid, lines, digits):
    true = all(len(grid.exits(lines, cell)) == n for cell, n in digits.items())
    return true and all(digits[a] != digits[b] for a, b in grid.edges) and nx.number_connected_components(lines) <= 1


@cache
def _branching(grid):
    posts = Grid(grid.rows + 1, grid.cols + 1)
    found = drawings(posts, lambda _: (1, 3, 4))
    return [nx.relabel_nodes(fence, lambda post: (post[0] - 0.5, post[1] - 0.5)) for fence in found]


@reading("litherslink", boards=[Grid(2, 3), Grid(1, 3)], answers={"fence": _branching})
def litherslink(numbers, fence):
    return nx.is_forest(fence) and not one_network(fence) and fence_counts(numbers, fence)


def _spans(grid, circles):
    ends = [(cell, next((c for c in grid.ray(cell, to) if c in circles), None)) for cell in circles for to in "es"]
    return [dict.fromkeys(chosen, "?") for chosen in subsets([pair for pair in ends if pair[1]])]


CUPS = [board(3, 4, circles=rows) for rows in ("wg.b g..b .wg.", "ww.g .... gb.b", ".w.. wgb. .b.g")]


@reading("coffee-milk", boards=CUPS, answers={"links": _spans})
def coffee_milk(circles, links):
    def holds(group):
        colours = [circles[cell] for cell in group]
        return colours.count("g") == 1 and colours.count("w") == colours.count("b")

    network = nx.Graph(list(links))
    network.add_nodes_from(circles)
    passed = [c for a, b in links for c in product(range(a[0], b[0] + 1), range(a[1], b[1] + 1)) if c not in (a, b)]
    mixed = any({circles[a], circles[b]} == {"w", "b"} for a, b in links)
    return not mixed and len(set(passed)) == len(passed) and all(map(holds, nx.connected_components(network)))


def _bars(grid, numbers):
    cells = sorted(grid.rest(numbers))
    for picked in product([None, "level", "upright", "both"], repeat=len(cells)):
        yield {cell: bar for cell, bar in zip(cells, picked, strict=True) if bar}


NETS = [
    board(3, 3, blocks=blocks, numbers=rows)
    for blocks, rows in [("#.# ... ..#", "... ... 2.."), ("#.. ... #..", "..? ... ..?")]
]


@reading("amibo", boards=NETS, answers={"bars": _bars})
def amibo(grid, numbers, bars):
    def runs(sort, ways):
        cells = [cell for cell in bars if bars[cell] in (sort, "both")]
        return [(ways, run) for run in grid.groups(cells, lambda cell: [grid.step(cell, to) for to in ways])]

    found = runs("level", "ew") + runs("upright", "ns")
    for cell, n in numbers.items():
        lengths = [len(run) for ways, run in found for to in ways if grid.step(cell, to) in run]
        if len(lengths) != 1 or n not in ("?", lengths[0]):
            return False
    network = nx.Graph((one, other) for one, other in combinations(found, 2) if one[1] & other[1])
    matched = all(bar in network and any(len(other[1]) == len(bar[1]) for other in network[bar]) for bar in found)
    return bool(found) and matched and nx.is_tree(network)

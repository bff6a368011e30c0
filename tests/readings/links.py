"""Genres of straight links between cells, and Castle Wall."""

from itertools import combinations, product

import networkx as nx

from drawings import loops
from opinions.choices import subsets
from oracle import OPPOSITE, Grid
from readings import by_label, reading, told


def between(first, last):
    cells = product(range(first[0], last[0] + 1), range(first[1], last[1] + 1))
    return set(cells) - {first, last}


def spans(grid, ends):
    in_line = [(a, b) for a, b in combinations(sorted(ends), 2) if a[0] == b[0] or a[1] == b[1]]
    return [pair for pair in in_line if not between(*pair) & {*ends, *grid.blocks}]


@reading("uncrossed-links", within="hashi")
def uncrossed(links):
    return not any(between(*one) & between(*other) for one, other in combinations(links, 2))


@reading("one-network", within="hashi")
def one_network(ends, links):
    graph = nx.Graph(list(links))
    graph.add_nodes_from(ends)
    return nx.number_connected_components(graph) <= 1


@reading("bridge-counts", within="hashi")
def bridge_counts(numbers, bridges):
    return all(sum(size for ends, size in bridges.items() if cell in ends) == n for cell, n in told(numbers))


def bridgings(grid, numbers):
    pairs = spans(grid, numbers)
    for sizes in product(range(3), repeat=len(pairs)):
        yield {pair: size for pair, size in zip(pairs, sizes, strict=True) if size}


@reading(
    "hashi",
    clues={"numbers": [1, 2, 2, "?", "?"]},
    answers={"bridges": bridgings},
    boards=[
        Grid(3, 3),
        {"rows": 3, "cols": 3, "clues": {"numbers": ["? 3 .", "? . ?", ". ? 2"]}},
        {"rows": 2, "cols": 3, "clues": {"numbers": ["2 . 2", "2 . 2"]}},
    ],
)
def hashi(numbers, bridges):
    return bridge_counts(numbers, bridges) and uncrossed(bridges) and one_network(numbers, bridges)


@reading("star-degrees", within="seiza")
def star_degrees(regions, counts, stars, lines):
    wanted = [(star, n) for cell, n in told(counts) for star in stars if regions.get(star) == regions[cell]]
    return all(sum(star in ends for ends in lines) == n for star, n in wanted)


@reading(
    "seiza",
    clues={"counts": [1, 2]},
    answers={
        "stars": lambda grid, regions: map(set, product(*(region - grid.blocks for region in by_label(regions)))),
        "lines": lambda grid, stars: (dict.fromkeys(pairs, "?") for pairs in subsets(spans(grid, stars))),
    },
    boards=[
        {"rows": 3, "cols": 4, "clues": {"regions": ["a a b b", "a a b b", "c c d d"]}},
        {
            "rows": 3,
            "cols": 3,
            "clues": {"regions": ["a a b", "a . b", "c c c"], "blocks": [". . .", ". # .", ". . ."]},
        },
    ],
)
def seiza(grid, regions, counts, stars, lines):
    apart = not any(stars & set(grid.touching(star)) for star in stars)
    return apart and uncrossed(lines) and one_network(stars, lines) and star_degrees(regions, counts, stars, lines)


@reading("inside-and-outside", within="castle-wall")
def inside_and_outside(grid, inner, outer, lines):
    def inside(cell):
        return sum(lines.has_edge(near, grid.step(near, "w")) for near in grid.ray(cell, "n")) % 2 == 1

    return not {*inner, *outer} & set(lines) and all(map(inside, inner)) and not any(map(inside, outer))


@reading("steps-ahead")
def steps_ahead(grid, arrows, lines):
    def steps(cell, way):
        return sum(OPPOSITE[way] in grid.exits(lines, near) for near in grid.ray(cell, way))

    return all(number in ("?", steps(cell, way)) for cell, (number, way) in told(arrows))


def _castle(walls, arrows):
    return {"rows": 4, "cols": 4, "clues": {"walls": [{"at": at, "value": v} for at, v in walls], "arrows": arrows}}


@reading(
    "castle-wall",
    answers={"lines": loops},
    boards=[
        _castle([([2, 2], "white")], []),
        _castle([([2, 3], "black"), ([4, 1], "grey")], [{"at": [4, 1], "value": "1,e"}]),
        _castle([([3, 2], "grey"), ([1, 4], "black")], [{"at": [1, 4], "value": "2,s"}]),
    ],
)
def castle_wall(grid, walls, arrows, lines):
    white, black = ({cell for cell in walls if walls[cell] == colour} for colour in ("white", "black"))
    clear = not walls.keys() & set(lines)
    return clear and inside_and_outside(grid, white, black, lines) and steps_ahead(grid, arrows, lines)

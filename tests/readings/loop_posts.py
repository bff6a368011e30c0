"""Genres with a loop through the corners of the cells."""

from itertools import combinations, permutations
from math import atan2, degrees

import networkx as nx

from drawings import fences, steps, walk
from oracle import STEPS, Grid
from readings import reading, told
from readings.core_lines import fence_counts
from readings.loop_rules import middle, posts

FENCED = {"boards": [Grid(3, 3)], "answers": {"fence": fences}}


def _drawn(fence):
    return {middle(*side) for side in fence.edges}


def _borders(random, grid):
    sides = {middle(*side) for cell in grid.cells for side in steps(posts(cell))}
    return [{"at": list(side)} for side in sorted(sides) if random.random() < (0.97, 0.6)[len(grid.around(side)) - 1]]


@reading("mejilink", **FENCED, clues={"borders": _borders})
def mejilink(grid, borders, fence):
    def holds(region):
        sides = [middle(*side) for cell in region for side in steps(posts(cell))]
        leaks = any(len(grid.around(side)) == 1 and side not in borders for side in sides)
        return leaks or sum(side in unused for side in sides) == len(region)

    unused = borders - _drawn(fence)
    regions = grid.groups(grid.cells, lambda c: [near for near in grid.neighbours(c) if middle(c, near) not in borders])
    return _drawn(fence) <= borders and all(map(holds, regions))


@reading("myopia", **FENCED, clues={"arrows": ["n", "e", "n,w", "e,w", "n,e,s"]})
def myopia(grid, arrows, fence):
    def nearest(cell):
        seen = [
            (distance, way)
            for way in STEPS
            for distance, near in enumerate([cell, *grid.ray(cell, way)])
            if middle(near, grid.step(near, way)) in _drawn(fence)
        ]
        return {way for distance, way in seen if distance == min(seen)[0]}

    return all(nearest(cell) == set(ways) for cell, ways in arrows.items())


@reading("sheep-wolf-slitherlink", **FENCED)
def sheep_wolf_slitherlink(animals, numbers, fence):
    def inside(row, col):
        return sum(x == col and y < row for y, x in _drawn(fence)) % 2 == 1

    return fence_counts(numbers, fence) and all(inside(*cell) == (animals[cell] == "sheep") for cell in animals)


@reading("touch-slitherlink", **FENCED, clues={"numbers": [0, 1, 1, 2, 2, "?"]})
def touch_slitherlink(numbers, fence):
    return all(nx.number_connected_components(fence.subgraph(posts(cell))) == n for cell, n in told(numbers))


@reading("vertex-slitherlink", **FENCED)
def vertex_slitherlink(numbers, fence):
    return all(sum(post in fence for post in posts(cell)) == n for cell, n in told(numbers))


def _polygons(nodes):
    first, *others = sorted(nodes)
    for order in permutations(others):
        if order[0] < order[-1]:
            yield {tuple(sorted(pair)): "?" for pair in steps([first, *order])}


def _angle(a, b, c, d):
    """Between the directions from a to b and from c to d, from 0 to 180."""
    turn = degrees(atan2(b[0] - a[0], b[1] - a[1]) - atan2(d[0] - c[0], d[1] - c[1])) % 360
    return round(min(turn, 360 - turn), 6)


def _crossing_angles(segments):
    """The angles at which segments cross, or None if one runs over an end of another."""
    nodes = {end for segment in segments for end in segment}
    if any(_angle(c, a, c, b) == 180 for a, b in segments for c in nodes - {a, b}):
        return None

    def crosses(a, b, c, d):
        # Four points are the corners of a convex quadrangle in this order if its angles add up to a full turn.
        return round(sum(_angle(q, p, q, r) for p, q, r in [(a, c, b), (c, b, d), (b, d, a), (d, a, c)]), 3) == 360

    pairs = [(*one, *other) for one, other in combinations(segments, 2) if len({*one, *other}) == 4]
    return {_angle(*ends) for ends in pairs if _angle(*ends) % 180 and crosses(*ends)}


def _on_posts(*rows):
    return [" ".join(row) for row in rows]


ANGLES = [
    {"rows": 2, "cols": 3, "clues": {"angles": rows}}
    for rows in (
        ["acute . . ?", ". ? obtuse .", "? . . ?"],
        ["right . ? .", "? ? . ?", ". . ? ."],
        ["? . . ?", ". obtuse ? .", "? . acute ."],
    )
]


@reading("angle-loop", boards=ANGLES, answers={"segments": lambda angles: _polygons(angles)})
def angle_loop(angles, segments):
    def shape(node):
        one, other = nx.Graph(list(segments))[node]
        angle = _angle(node, one, node, other)
        return "acute" if angle < 90 else "right" if angle == 90 else "obtuse" if angle < 180 else "straight"

    return _crossing_angles(segments) == set() and all(shape(node) == name for node, name in told(angles))


LETTERS = [
    {"rows": 2, "cols": 2, "clues": {"dots": _on_posts(*dots), "letters": _on_posts(*letters)}}
    for dots, letters in [
        (["#.#", "...", ".#."], ["...", "A.A", "B.."]),
        (["##.", "..#", ".#."], ["...", "A..", "A.B"]),
        (["#.#", "..#", "#.#"], ["...", "AA.", "..."]),
    ]
]


@reading("kouchoku", boards=LETTERS, answers={"segments": lambda dots, letters: _polygons([*dots, *letters])})
def kouchoku(letters, segments):
    order = [letters.get(node) for node in walk(nx.Graph(list(segments)))]
    changes = [(a, b) for a, b in steps(order) if a != b]
    grouped = all(None in change and (change[0] is None or changes.count(change) == 1) for change in changes)
    return grouped and _crossing_angles(segments) in (set(), {90})

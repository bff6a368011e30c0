"""Pieces that move along lines."""

from collections import Counter
from itertools import combinations, pairwise, permutations, product

import networkx as nx

from oracle import STEPS
from readings import by_label, distinct, reading, told
from readings.shading_rules import in_every_region, rectangular_groups


def board(*rows, **clues):
    """An instance's fields, from rows in which each character is a token. The first rows are its numbers."""
    layers = {"numbers": rows} if rows else {}
    layers |= {name: layer.split() for name, layer in clues.items()}
    some = next(iter(layers.values()))
    spaced = {name: [" ".join(row) for row in layer] for name, layer in layers.items()}
    return {"rows": len(some), "cols": len(some[0]), "clues": spaced}


@reading("moving-pieces", within="bonsan")
def tracks(pieces, lines):
    """The cells that each piece visits, or None if the lines are not such tracks."""
    found = {start: [start] for start in pieces}
    for cells in nx.connected_components(lines):
        line, starts = lines.subgraph(cells), cells & found.keys()
        if len(starts) != 1 or not nx.is_tree(line) or max(degree for _, degree in line.degree) > 2:
            return None
        (start,) = starts
        if line.degree[start] != 1:
            return None
        found[start] = list(nx.dfs_preorder_nodes(line, start))
    return found


def ends(found):
    return {track[-1] for track in found.values()}


def any_tracks(grid, pieces):
    """Every way to move each piece by itself, kept where no two share a step. So some of them meet."""

    def walks(walk):
        yield walk
        for near in grid.neighbours(walk[-1]):
            if near not in walk and near not in pieces:
                yield from walks([*walk, near])

    drawings = {frozenset()}
    for start in pieces:
        steps = [frozenset(map(frozenset, pairwise(walk))) for walk in walks([start])]
        drawings = {drawn | more for drawn in drawings for more in steps if not drawn & more}
    return [nx.Graph(map(tuple, drawn)) for drawn in drawings]


MOVES = {"lines": lambda grid, numbers: any_tracks(grid, numbers)}


@reading("straight-tracks")
def straight_tracks(grid, lines):
    return not any(ways & {"n", "s"} and ways & {"e", "w"} for ways in (grid.exits(lines, cell) for cell in lines))


@reading("track-lengths", within="time-bomb")
def track_lengths(numbers, found):
    return all(len(found[start]) == steps + 1 for start, steps in told(numbers))


def slid(grid, numbers, lines):
    """Where the pieces end up, or None if they do not slide as their numbers say."""
    found = tracks(numbers, lines)
    return ends(found) if found is not None and straight_tracks(grid, lines) and track_lengths(numbers, found) else None


def symmetric(cells, area):
    rows, cols = zip(*area, strict=True)
    return cells == {(min(rows) + max(rows) - row, min(cols) + max(cols) - col) for row, col in cells}


@reading("bonsan", boards=[board("?..", "..1"), board("?.", "0?", "..")])
def bonsan(grid, numbers, lines):
    circles = slid(grid, numbers, lines)
    return circles is not None and symmetric(circles, grid.cells)


@reading(
    "heyabon",
    answers=MOVES,
    boards=[board("?.?.", ".1.?", regions="abbb aaab"), board("?.?", "?..", "??.", regions="aab aab ccb")],
)
def heyabon(grid, regions, numbers, lines):
    circles = slid(grid, numbers, lines)
    if circles is None:
        return False
    return in_every_region(regions, circles) and all(symmetric(circles & room, room) for room in by_label(regions))


@reading(
    "satogaeri",
    answers=MOVES,
    boards=[board("?2.", "...", "..?", regions="aab cab ccb"), board("??.", "...", regions="aab abb")],
)
def satogaeri(grid, regions, numbers, lines):
    circles = slid(grid, numbers, lines)
    return circles is not None and all(len(circles & room) == 1 for room in by_label(regions))


@reading("rectangle-slider", answers=MOVES, boards=[board("?..", "..1", "?.?"), board("?.?", ".?.")])
def rectangle_slider(grid, numbers, lines):
    panels = slid(grid, numbers, lines)
    return panels is not None and rectangular_groups(grid, panels) and all(len(g) > 1 for g in grid.groups(panels))


@reading("pot-totals", within="yosenabe")
def pot_totals(grid, numbers, pots, totals, found):
    def adds_up(pot, total):
        inside = [numbers[start] for start, track in found.items() if track[-1] in pot]
        known = sum(number for number in inside if number != "?")
        return known + inside.count("?") <= total if "?" in inside else known == total

    groups = grid.groups(pots)
    placed = totals.keys() <= pots and all(len(pot & totals.keys()) <= 1 for pot in groups)
    return placed and all(adds_up(pot, total) for cell, total in told(totals) for pot in groups if cell in pot)


@reading(
    "yosenabe",
    answers=MOVES,
    boards=[
        board(".1.", ".2.", ".1.", pots="#.# #.# #.#", totals="3.. ... ..."),
        board(".1.", ".?.", "2..", pots="#.# #.# #..", totals="... 4.? ..."),
    ],
)
def yosenabe(grid, numbers, pots, totals, lines):
    found = tracks(numbers, lines)
    if found is None or not straight_tracks(grid, lines):
        return False
    served = ends(found) <= pots and all(pot & ends(found) for pot in grid.groups(pots))
    return served and pot_totals(grid, numbers, pots, totals, found)


@reading(
    "return-home",
    answers={"lines": lambda grid, letters, unknown: any_tracks(grid, {*letters, *unknown})},
    boards=[
        board(letters="AB. ... .A.", regions="aab aab abb", unknown="... ... ..."),
        board(letters="A.. ...", regions="abc abc", unknown=".#. #.."),
    ],
)
def return_home(regions, letters, unknown, lines):
    pieces = letters | dict.fromkeys(unknown, "?")
    if (found := tracks(pieces, lines)) is None:
        return False
    homes = {(pieces[start], regions.get(track[-1])) for start, track in found.items()}
    one_each = Counter(home for _, home in homes) == Counter(set(regions.values()))
    return one_each and distinct(letter for letter, _ in homes if letter != "?")


@reading("ants", within="army-ants")
def ants(grid, moved):
    def fits(order):
        counted = all(moved[cell] in ("?", rank) for rank, cell in enumerate(order, 1))
        return counted and all(after in grid.neighbours(before) for before, after in pairwise(order))

    return all(any(map(fits, permutations(group))) for group in grid.groups(moved))


@reading(
    "army-ants",
    answers=MOVES,
    clues={"walls": ["#"]},
    boards=[board("1.2", "..1"), board("?.2", "1.?"), board("122", "..3")],
)
def army_ants(grid, numbers, walls, lines):
    if (found := tracks(numbers, lines)) is None or any(lines.has_edge(*grid.around(wall)) for wall in walls):
        return False
    return ants(grid, {track[-1]: numbers[start] for start, track in found.items()})


@reading("shortening-shots", within="herugolf")
def shortening_shots(grid, water, track, length):
    if len(track) == 1:
        return True
    shot = track[1 : length + 1]
    straight = len(shot) == length > 0 and any(shot == grid.ray(track[0], way)[:length] for way in STEPS)
    return straight and shot[-1] not in water and shortening_shots(grid, water, track[length:], length - 1)


@reading(
    "herugolf",
    answers=MOVES,
    boards=[
        board("2..", "...", "..1", holes="... ..# .#.", water="... ... ..."),
        board("?...", "....", "....", holes=".... .... .#..", water=".... .... ...."),
        board("2..", "...", "...", holes="... ..# ...", water="..# ... ..."),
    ],
)
def herugolf(grid, numbers, holes, water, lines):
    def played(track, number):
        return any(shortening_shots(grid, water, track, n) for n in ([number] if number != "?" else range(1, 9)))

    found = tracks(numbers, lines)
    return found is not None and ends(found) == holes and all(played(found[c], n) for c, n in numbers.items())


@reading("tracks-apart", within="time-bomb")
def tracks_apart(grid, found):
    pairs = (pair for one, other in combinations(found.values(), 2) for pair in product(one, other))
    return not any(first in grid.neighbours(second) for first, second in pairs)


@reading(
    "time-bomb",
    answers=MOVES,
    boards=[board("2...", "...?", boulders="..#. ...."), board("3..", "...", "..?", boulders="... ... #..")],
)
def time_bomb(grid, numbers, boulders, lines):
    if (found := tracks(numbers, lines)) is None or boulders & set(lines):
        return False
    blown_up = all(ends(found).intersection(grid.touching(cell)) for cell in boulders)
    return blown_up and track_lengths(numbers, found) and tracks_apart(grid, found)


@reading(
    "yajisan-sokoban",
    answers={"lines": lambda grid, boxes: any_tracks(grid, boxes)},
    boards=[
        board(boxes="#.. ..# ...", blocks="... .#. ...", endless="... ... ..."),
        board(boxes="#.. ..#", blocks="... ...", endless="..w ..."),
    ],
)
def yajisan_sokoban(grid, boxes, arrows, endless, lines):
    if (found := tracks(boxes, lines)) is None or not straight_tracks(grid, lines):
        return False
    claims = [(cell, *clue) for cell, clue in told(arrows) if cell not in ends(found)]
    right = all(number in ("?", len(ends(found).intersection(grid.ray(c, way)))) for c, number, way in claims)
    return right and endless.keys() <= ends(found)

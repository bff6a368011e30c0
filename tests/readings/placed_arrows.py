"""Genres in which arrows are placed."""

from itertools import product

from oracle import OPPOSITE, STEPS, Grid
from readings import by_label, distinct, reading, told
from readings.placed_things import boxed, side_counts


def _arrow_in_each(grid, cells):
    return (dict(zip(cells, ways, strict=True)) for ways in product(STEPS, repeat=len(cells)))


def destination(grid, arrows, cell):
    """Where the arrows end. In a ring that is one of its arrows."""
    for _ in arrows:
        cell = grid.step(cell, arrows[cell]) if cell in arrows else cell
    return cell


@reading("arrows-to-goals", within="roma")
def arrows_to_goals(grid, goals, arrows):
    return all(destination(grid, arrows, cell) in goals for cell in arrows)


@reading("distinct-arrows", within="roma")
def distinct_arrows(regions, arrows):
    return all(distinct(arrows[cell] for cell in region if cell in arrows) for region in by_label(regions))


@reading("roma", answers={"arrows": lambda grid, goals: _arrow_in_each(grid, grid.rest(goals))}, boards=[Grid(2, 3)])
def roma(grid, regions, goals, arrows):
    return distinct_arrows(regions, arrows) and arrows_to_goals(grid, goals, arrows)


@reading("unlike-arrows", within="arrow-flow")
def unlike_arrows(grid, arrows):
    return all(arrows.get(near) != way for cell, way in arrows.items() for near in grid.neighbours(cell))


@reading("inflow-counts", within="arrow-flow")
def inflow_counts(grid, numbers, arrows):
    ends = [destination(grid, arrows, cell) for cell in arrows]
    return all(ends.count(cell) == n for cell, n in told(numbers))


@reading(
    "arrow-flow",
    clues={"numbers": [0, 1, 2, 3, "?", "?"]},
    answers={"arrows": lambda grid, numbers: _arrow_in_each(grid, grid.rest(numbers))},
    boards=[Grid(2, 3), {"rows": 2, "cols": 4, "clues": {"numbers": ["2 . . ?", ". . 1 ."]}}],
)
def arrow_flow(grid, numbers, arrows):
    flowing = unlike_arrows(grid, arrows) and arrows_to_goals(grid, numbers, arrows)
    return flowing and inflow_counts(grid, numbers, arrows)


def gap(grid, arrows, cell, stops=()):
    return grid.ray(cell, arrows[cell], {*arrows, *stops, *grid.blocks})


def target(grid, arrows, cell, stops=()):
    return grid.step([cell, *gap(grid, arrows, cell, stops)][-1], arrows[cell])


def facing(grid, arrows, stops=()):
    return all(arrows.get(target(grid, arrows, cell, stops)) == OPPOSITE[way] for cell, way in arrows.items())


@reading("far-regions", within="toichika")
def far_regions(grid, regions, arrows):
    beside = [{regions[a], regions[b]} for a, b in grid.edges if regions[a] != regions[b]]
    return all({regions[cell], regions[target(grid, arrows, cell)]} not in beside for cell in arrows)


def _inward(grid, cells):
    """Arrows that have room to point at another."""
    options = [[way for way in STEPS if grid.step(cell, way) in grid] for cell in cells]
    return (dict(zip(cells, ways, strict=True)) for ways in product(*options))


@reading(
    "toichika",
    answers={
        "arrows": lambda grid, regions: (
            arrows for cells in product(*by_label(regions)) for arrows in _inward(grid, cells)
        )
    },
    boards=[boxed("abcd", "abcd", unknown=[]), boxed("abb", "ccd", "ccd", unknown=[]), boxed("aab", "cdb", "cdd")],
)
def toichika(grid, regions, unknown, arrows):
    return unknown <= arrows.keys() and facing(grid, arrows) and far_regions(grid, regions, arrows)


@reading("distant-partners", within="yajirushi")
def distant_partners(grid, arrows):
    return all(grid.step(cell, way) not in arrows for cell, way in arrows.items())


@reading("all-pointed-at", within="yajirushi")
def all_pointed_at(grid, arrows):
    return {near for cell in arrows for near in gap(grid, arrows, cell)} == grid.rest(arrows)


def _pairs(grid):
    """Up to one pair of arrows in each line, facing each other over anything."""
    options = []
    for line in grid.lines():
        way = "e" if line[0][0] == line[-1][0] else "s"
        options.append([{}, *({a: way, b: OPPOSITE[way]} for a in line for b in line if a < b)])
    return ({cell: way for pair in pairs for cell, way in pair.items()} for pairs in product(*options))


@reading(
    "yajirushi",
    answers={"arrows": _pairs},
    boards=[
        {"rows": 3, "cols": 3, "clues": {"blocks": []}},
        {"rows": 3, "cols": 3, "clues": {"blocks": ["# . .", ". . .", ". . #"]}},
        {"rows": 2, "cols": 4, "clues": {"blocks": ["# . . .", ". . . ."]}},
    ],
)
def yajirushi(grid, printed, arrows):
    return (
        printed.items() <= arrows.items()
        and facing(grid, arrows)
        and distant_partners(grid, arrows)
        and all_pointed_at(grid, arrows)
    )


@reading("yajirushi-2", answers={"arrows": _pairs}, clues={"numbers": [0, 1, 2, "?"]}, boards=[Grid(2, 4), Grid(3, 3)])
def yajirushi_2(grid, numbers, arrows):
    return (
        not numbers.keys() & arrows.keys()
        and distant_partners(grid, arrows)
        and side_counts(grid, arrows, numbers)
        and facing(grid, arrows, numbers)
        and len(grid.groups(grid.rest([*numbers, *arrows]))) <= 1
    )


def _arms(grid, rays, cell):
    def arm(way):
        return grid.ray(cell, way, {near for near in grid.places if rays.get(near) != way})

    return [near for way in STEPS for near in arm(way)]


@reading("ray-totals", within="wall-logic")
def ray_totals(grid, numbers, rays):
    return all(len(_arms(grid, rays, cell)) == n for cell, n in told(numbers))


def _outward(grid, numbers):
    cells = sorted(grid.rest(numbers))
    options = [[None, *(way for way in STEPS if grid.step(cell, OPPOSITE[way]) in grid)] for cell in cells]
    return ({cell: way for cell, way in zip(cells, ways, strict=True) if way} for ways in product(*options))


@reading("wall-logic", clues={"numbers": [1, 2, 3, "?"]}, answers={"rays": _outward}, boards=[Grid(2, 3), Grid(1, 6)])
def wall_logic(grid, numbers, rays):
    arms = [_arms(grid, rays, cell) for cell in numbers]
    return all(arms) and sum(map(len, arms)) == len(rays) and ray_totals(grid, numbers, rays)

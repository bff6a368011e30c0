"""The rules that the loop genres share."""

import networkx as nx

from drawings import drawings, steps
from oracle import OPPOSITE, STEPS, Grid
from readings import by_label, reading, told
from readings.core_lines import crossing_drawings, follow

PIPES = ["n,s", "e,w", "n,e", "e,s", "s,w", "n,w", "n,e,s,w"]


def middle(a, b):
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def posts(cell):
    """Clockwise from the top left."""
    return [(cell[0] + down, cell[1] + right) for down, right in [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)]]


def arms(grid, lines, cell):
    return [grid.arm(lines, cell, way) for way in grid.exits(lines, cell)]


def pieces(grid, lines, cell):
    """The lengths of the straight pieces that have a cell."""
    return {sum(grid.arm(lines, cell, way) for way in axis) for axis in ("ns", "ew")} - {0}


def circuits(grid, lines):
    """The loops of a drawing that may cross, each as its steps (cell, direction). There are none if a line ends."""
    if any(degree % 2 for _, degree in lines.degree):
        return []
    left, found = {tuple(sorted(edge)) for edge in lines.edges}, []
    while left:
        a, b = min(left)
        found.append(follow(grid, lines, a, "e" if a[0] == b[0] else "s"))
        left -= {tuple(sorted([cell, grid.step(cell, way)])) for cell, way in found[-1]}
    return found


def both_ways(grid, lines):
    """The steps of a single loop, in each direction of travel."""
    (forth,) = circuits(grid, lines)
    return forth, [(grid.step(cell, way), OPPOSITE[way]) for cell, way in reversed(forth)]


def stretches(lines, cut):
    """The sets of cells that are left hanging together when the steps for which `cut` holds are taken out."""
    return list(nx.connected_components(nx.restricted_view(lines, [], [edge for edge in lines.edges if cut(*edge)])))


def visits(regions, walls, lines):
    return stretches(lines, lambda a, b: regions.get(a) != regions.get(b) or middle(a, b) in walls)


def doors(region, walls, lines):
    return sum(b not in region or middle(a, b) in walls for a in region & set(lines) for b in lines[a])


@reading("all-visited")
def all_visited(grid, lines):
    return set(lines) == set(grid.cells)


@reading("all-posts-visited")
def all_posts_visited(grid, fence):
    return all(post in fence for cell in grid.cells for post in posts(cell))


@reading("closed-walls")
def closed_walls(walls, lines):
    return not any(middle(*edge) in walls for edge in lines.edges)


RINGED = Grid(3, 3).instance("any-lines", clues={"room": [". . .", ". # .", ". . ."]})


@reading("outside-loop", hosts=[RINGED, Grid(4, 4).instance("regional-yajilin")])
def outside_loop(grid, member, lines):
    drawn, open_sides = {middle(*edge) for edge in lines.edges}, nx.Graph()
    open_sides.add_edges_from(side for cell in grid.places for side in steps(posts(cell)) if middle(*side) not in drawn)
    outside = nx.node_connected_component(open_sides, (0.5, 0.5))
    return all(cell not in lines and posts(cell)[2] in outside for cell in member)


def _even_or_forked(grid):
    return [*crossing_drawings(grid), *drawings(grid, lambda _: (2, 3)), *(nx.Graph([edge]) for edge in grid.edges)]


@reading("self-crossing-loop", boards=[Grid(3, 4)], answers={"lines": _even_or_forked})
def self_crossing_loop(grid, lines):
    return len(circuits(grid, lines)) == 1


@reading("rectangular-loops", boards=[Grid(4, 4)], answers={"lines": _even_or_forked})
def rectangular_loops(grid, lines):
    turns = [sum(a[1] != b[1] for a, b in steps(loop)) for loop in circuits(grid, lines)]
    return set(turns) == {4}


@reading("marked-crossings")
def marked_crossings(crossings, lines):
    return crossings == {cell for cell, degree in lines.degree if degree == 4}


@reading("icy-cells")
def icy_cells(grid, ice, lines):
    straight = not any(grid.turns(lines, cell) for cell in ice)
    return straight and all(cell in ice for cell, degree in lines.degree if degree == 4)


@reading("given-pipes", clues={"pipes": [*PIPES, "n", "none"]})
def given_pipes(grid, pipes, lines):
    return all(grid.exits(lines, cell) == set(ways) & set(STEPS) for cell, ways in pipes.items())


@reading("no-second-visit")
def no_second_visit(regions, walls, lines):
    return all(doors(region, walls, lines) <= 2 for region in by_label(regions))


@reading("walk-lengths")
def walk_lengths(tinted, numbers, lines):
    found = stretches(lines, lambda a, b: a in tinted or b in tinted)
    placed = all(cell in lines and cell not in tinted for cell in numbers)
    return placed and all(len(part) == n for cell, n in told(numbers) for part in found if cell in part)

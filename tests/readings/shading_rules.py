"""The general rules of the shading genres."""

import networkx as nx

from oracle import Grid
from readings import by_label, reading, told


def extent(group):
    rows, cols = zip(*group, strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def is_rectangle(group):
    height, width = extent(group)
    return height * width == len(group)


def divided(grid, regions, walls, one, other):
    """Whether a border or a wall runs between two neighbours."""
    return regions.get(one) != regions.get(other) or any(grid.around(wall) == sorted([one, other]) for wall in walls)


def groups_inside(grid, regions, walls, cells):
    """The groups of some cells that no thick line cuts."""
    return grid.groups(cells, lambda a: [b for b in grid.neighbours(a) if not divided(grid, regions, walls, a, b)])


def one_area(grid, cells):
    return len(grid.groups(cells)) <= 1


def apart(grid, cells):
    return all(len(group) == 1 for group in grid.groups(cells))


def thin(grid, cells):
    return not any(cells.issuperset(square) for square in grid.squares)


def count(cells, among):
    return sum(cell in among for cell in cells)


def counted_regions(regions, counts, cells):
    return all(sum(regions.get(cell) == regions[place] for cell in cells) == n for place, n in told(counts))


@reading("rectangular-groups")
def rectangular_groups(grid, member):
    return all(map(is_rectangle, grid.groups(member)))


@reading("square-groups")
def square_groups(grid, member):
    return all(len(group) == max(extent(group)) ** 2 for group in grid.groups(member))


@reading("straight-groups")
def straight_groups(grid, member):
    return all(1 in extent(group) for group in grid.groups(member))


@reading("whole-regions")
def whole_regions(regions, member):
    return all(region <= member or not region & member for region in by_label(regions))


@reading("in-every-region")
def in_every_region(regions, member):
    return all(region & member for region in by_label(regions))


@reading("apart-across-borders")
def apart_across_borders(grid, regions, walls, member):
    return not any({a, b} <= member and divided(grid, regions, walls, a, b) for a, b in grid.edges)


@reading("connected-in-regions")
def connected_in_regions(grid, regions, walls, member):
    return all(len(groups_inside(grid, regions, walls, region & member)) <= 1 for region in by_label(regions))


@reading("corner-connected")
def corner_connected(grid, member):
    return len(grid.groups(member, grid.touching)) <= 1


@reading("no-rings", boards=[Grid(3, 3)])
def no_rings(grid, member):
    return not nx.cycle_basis(nx.Graph(edge for edge in grid.edges if member.issuperset(edge)))


@reading("bordering-groups", clues={"numbers": [0, 1, 2, 3, "?"]})
def bordering_groups(grid, numbers, member):
    def beside(cell):
        return sum(len(group) for group in grid.groups(member) if group.intersection(grid.neighbours(cell)))

    return not member & numbers.keys() and all(beside(cell) == n for cell, n in told(numbers))


@reading("circle-colours")
def circle_colours(circles, member):
    return all((cell in member) == (colour == "b") for cell, colour in circles.items())

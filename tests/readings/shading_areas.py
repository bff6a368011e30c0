"""Shading genres that measure areas and distances."""

import networkx as nx

from oracle import Grid
from readings import by_label, reading, told
from readings.number_rules import groups_up_to, uneven_spacing
from readings.shading_cells import mochikoro
from readings.shading_rooms import rooms
from readings.shading_rules import (
    apart,
    apart_across_borders,
    circle_colours,
    connected_in_regions,
    corner_connected,
    count,
    divided,
    groups_inside,
    is_rectangle,
    one_area,
)


def _islands(grid, numbers, cells):
    def sized(group):
        return [numbers[cell] for cell in group if cell in numbers] in (["?"], [len(group)])

    return numbers.keys() <= cells and all(map(sized, grid.groups(cells)))


@reading("kuromenbun", boards=[Grid(3, 3)])
def kuromenbun(grid, numbers, walls, black):
    def counted(area):
        shore = {near for cell in area for near in grid.neighbours(cell)} & black
        return [numbers[cell] for cell in area if cell in numbers] in ([], ["?"], [len(shore)])

    return black.isdisjoint(numbers) and all(map(counted, groups_inside(grid, {}, walls, grid.rest(black))))


@reading(
    "light-and-shadow", boards=[Grid(2, 3)], clues=dict.fromkeys(["numbers", "black-numbers"], (1, 2, 3, 4, "?", "?"))
)
def light_and_shadow(grid, numbers, black_numbers, black):
    return _islands(grid, numbers, grid.rest(black)) and _islands(grid, black_numbers, black)


@reading("mannequin-gate", boards=[rooms("aab", "aab", "abb")], clues={"counts": [0, 1, 2, "?"]})
def mannequin_gate(grid, regions, walls, counts, black):
    if any(len(region & black) != 2 for region in by_label(regions)):
        return False
    ways = grid.graph()
    ways.remove_edges_from([edge for edge in grid.edges if divided(grid, regions, walls, *edge)])
    pairs = {regions[min(region)]: region & black for region in by_label(regions)}
    if not all(nx.has_path(ways, *pair) for pair in pairs.values()):
        return False
    between = {label: nx.shortest_path_length(ways, *pair) - 1 for label, pair in pairs.items()}
    unlike = all(between[regions[a]] != between[regions[b]] for a, b in grid.edges if regions[a] != regions[b])
    return unlike and all(between[regions[cell]] == n for cell, n in told(counts)) and one_area(grid, grid.rest(black))


@reading("martini", boards=[Grid(3, 3)], clues={"numbers": [1, 2, "?"]})
def martini(grid, regions, walls, circles, numbers, black):
    olives = numbers.keys() | {cell for cell, colour in circles.items() if colour == "w"}
    found = {cell: count(area, olives) for area in grid.groups(grid.rest(black)) for cell in area}
    return (
        black.isdisjoint(numbers)
        and all(found[cell] == n for cell, n in told(numbers))
        and circle_colours(circles, black)
        and corner_connected(grid, black)
        and apart_across_borders(grid, regions, walls, black)
        and connected_in_regions(grid, regions, walls, black)
    )


@reading("mochinyoro", boards=[Grid(3, 3)], clues={"numbers": [1, 2, 4, "?"]})
def mochinyoro(grid, numbers, black):
    return not any(map(is_rectangle, grid.groups(black))) and mochikoro(grid, numbers, black)


@reading("nibunnogo", boards=[Grid(3, 3)])
def nibunnogo(grid, corners, black):
    counted = all(count(grid.around(corner), black) == n for corner, n in told(corners))
    return counted and groups_up_to(grid, black, 5) and groups_up_to(grid, grid.rest(black), 5)


@reading("no-three", boards=[Grid(2, 5)])
def no_three(grid, dots, black):
    dotted = all(count(grid.around(dot), black) == 1 for dot in dots)
    return dotted and apart(grid, black) and uneven_spacing(grid, black) and one_area(grid, grid.rest(black))


@reading("norinuri", boards=[Grid(3, 3)], clues={"numbers": [1, 3, 5, 7, "?"]})
def norinuri(grid, numbers, black):
    return all(len(group) == 2 for group in grid.groups(black)) and _islands(grid, numbers, grid.rest(black))

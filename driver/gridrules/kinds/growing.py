"""Random regions, sets and paths for the generator to choose among."""

from collections.abc import Container
from random import Random

from gridrules.board.board import Board
from gridrules.board.sites import Site


def spread(board: Board, number: int, random: Random) -> list[Site]:
    """Random cells that keep apart: each is the loneliest of a few tries."""
    cells = board.cells()
    chosen: list[Site] = []
    for _ in range(min(number, len(cells))):
        tries = random.choices([cell for cell in cells if cell not in chosen], k=4)
        chosen.append(max(tries, key=lambda cell: min((board.distance(cell, seed) for seed in chosen), default=0)))
    return chosen


def grow(seeds: list[Site], board: Board, random: Random) -> dict[Site, Site]:
    """The seed of each cell. The seeds take a random neighbour in turn, until no cell is left in reach."""
    owners = {seed: seed for seed in seeds}
    members = {seed: [seed] for seed in seeds}
    while members:
        for seed, cells in list(members.items()):
            if free := _free_neighbours(cells, owners, board):
                cells.append(random.choice(free))
                owners[cells[-1]] = seed
            else:
                del members[seed]
    return owners


def _free_neighbours(cells: list[Site], taken: Container[Site], board: Board) -> list[Site]:
    around = (near for cell in cells for near in board.neighbours(cell))
    return [near for near in around if near not in taken and near not in board.blocks]


def partition(board: Board, sizes: range, random: Random) -> list[tuple[Site, ...]]:
    """Connected sets that cover the board. Those that are boxed in stay smaller than `sizes`."""
    taken: set[Site] = set()
    sets = []
    for start in board.cells():
        if start not in taken:
            cells, size = [start], random.choice(sizes)
            taken.add(start)
            while len(cells) < size and (free := _free_neighbours(cells, taken, board)):
                cells.append(random.choice(free))
                taken.add(cells[-1])
            sets.append(tuple(sorted(cells)))
    return sets


def walk(board: Board, start: Site, length: int, diagonal: bool, random: Random) -> tuple[Site, ...]:
    """A path of at most `length` cells that keeps clear of itself, so that it is easy to follow by eye."""
    path = [start]
    while len(path) < length:
        behind = {*path, *(near for cell in path[:-1] for near in board.neighbours(cell)), *board.blocks}
        behind |= {near for cell in path[:-2] for near in board.touching(cell)}
        steps = board.neighbours(path[-1]) + (board.touching(path[-1]) if diagonal else [])
        if not (free := [cell for cell in steps if cell not in behind]):
            break
        path.append(random.choice(free))
    return tuple(path)

"""Plain Python for second opinions: small boards, every way to fill them, and layers as JSON has them.

A cell is (row, col), from (1, 1). Nothing here reads the driver or the rule files.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import ceil, floor

import networkx as nx
from hypothesis import strategies as st

import support

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
SLANTS = {"ne": (-1, 1), "se": (1, 1), "sw": (1, -1), "nw": (-1, -1)}
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}
RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int
    blocks: frozenset = frozenset()
    hex: bool = False
    torus: bool = False

    @cached_property
    def places(self):
        """All positions, blocks too."""
        return list(product(range(1, self.rows + 1), range(1, self.cols + 1)))

    @property
    def cells(self):
        return [cell for cell in self.places if cell not in self.blocks]

    def __contains__(self, cell):
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols and cell not in self.blocks

    def moved(self, cell, down, right):
        row, col = cell[0] + down, cell[1] + right
        return ((row - 1) % self.rows + 1, (col - 1) % self.cols + 1) if self.torus else (row, col)

    def step(self, cell, way):
        """The next position in one of the eight directions, on the board or not."""
        return self.moved(cell, *(STEPS.get(way) or SLANTS[way]))

    def ray(self, cell, way, stops=()):
        """The positions in a direction, blocks too, before the edge of the board, the start, or one of `stops`."""
        found, near = [], self.step(cell, way)
        while near != cell and near not in stops and (near in self or near in self.blocks):
            found.append(near)
            near = self.step(near, way)
        return found

    def _at(self, cell, offsets):
        return [near for offset in offsets if (near := self.moved(cell, *offset)) in self]

    def neighbours(self, cell):
        slant = 1 if cell[0] % 2 == 0 else -1
        return self._at(cell, [*STEPS.values(), *([(-1, slant), (1, slant)] if self.hex else [])])

    def touching(self, cell):
        return self.neighbours(cell) if self.hex else self._at(cell, RING)

    def ring(self, cell):
        """The positions around a cell in clockwise order, on the board or not."""
        shift = -(cell[0] % 2)
        hexagon = [(-1, shift + 1), (0, 1), (1, shift + 1), (1, shift), (0, -1), (-1, shift)]
        return [self.moved(cell, *offset) for offset in (hexagon if self.hex else RING)]

    def around(self, point):
        """The cells that touch a centre, an edge or a vertex, such as (1, 1.5)."""
        rows, cols = ({floor(part), ceil(part)} for part in point)
        return sorted(self._at((0, 0), product(rows, cols)))

    @cached_property
    def edges(self):
        return [(cell, near) for cell in self.cells for near in self.neighbours(cell) if cell < near]

    @cached_property
    def squares(self):
        """Each 2x2 square: its top left, top right, bottom left and bottom right cell."""
        found = (self._at(cell, product((0, 1), repeat=2)) for cell in self.cells)
        return [tuple(square) for square in found if len(square) == 4]

    def graph(self, cells=None):
        graph = nx.Graph({cell: self.neighbours(cell) for cell in self.cells})
        return graph if cells is None else graph.subgraph(cells)

    def groups(self, cells, near=None):
        """The connected groups of some cells, in reading order. `near` gives other neighbours, as `touching` does."""
        left, found = {cell for cell in cells if cell in self}, []
        while left:
            group = [min(left)]
            left.remove(group[0])
            for cell in group:
                fresh = left.intersection((near or self.neighbours)(cell))
                left -= fresh
                group += fresh
            found.append(frozenset(group))
        return found

    def rest(self, cells):
        return set(self.cells).difference(cells)

    def exits(self, lines, node):
        """The directions in which lines, a graph, leave a cell or a vertex."""
        return {way for way in STEPS if lines.has_edge(node, self.step(node, way))}

    def turns(self, lines, node):
        return len(self.exits(lines, node)) == 2 and not self.goes_straight(lines, node)

    def goes_straight(self, lines, node):
        return self.exits(lines, node) in ({"n", "s"}, {"e", "w"})

    def arm(self, lines, node, way):
        """How many steps a line runs straight from a node of a flat board."""
        near = self.step(node, way)
        return 1 + self.arm(lines, near, way) if lines.has_edge(node, near) else 0

    def line(self, side, index):
        """The cells that the outside clue with this index, from 0, sees, nearest first."""
        cells = [cell for cell in self.cells if cell[side in ("top", "bottom")] == index + 1]
        return cells[::-1] if side in ("bottom", "right") else cells

    def lines(self):
        """The rows and columns that have a cell."""
        rows, cols = (self.line("left", i) for i in range(self.rows)), (self.line("top", i) for i in range(self.cols))
        return [line for line in [*rows, *cols] if line]

    def subsets(self):
        cells = self.cells
        return ({c for c, bit in zip(cells, bits, strict=True) if bit} for bits in product((0, 1), repeat=len(cells)))

    def layer(self, tokens):
        """A layer from a dict of tokens, or from a set of marked cells."""
        tokens = tokens if isinstance(tokens, dict) else dict.fromkeys(tokens, "#")
        return [
            " ".join(str(tokens.get((r, c), ".")) for c in range(1, self.cols + 1)) for r in range(1, self.rows + 1)
        ]

    def instance(self, genre, rules=(), clues=None, **fields):
        """Blocks come through the rule `blocks`, which any genre can take."""
        rules = [*rules, *["blocks"] * bool(self.blocks)]
        clues = (clues or {}) | ({"blocks": self.layer(self.blocks)} if self.blocks else {})
        return {"genre": genre, **self.size(), "rules": rules, "clues": clues, **fields}

    def size(self):
        """The fields of an instance that describe the board."""
        shape = {"board": "hex" if self.hex else "torus"} if self.hex or self.torus else {}
        return {"rows": self.rows, "cols": self.cols, **shape}


# One cell, one row, one column, square and not: what every rule is tried on.
EDGE_CASES = [Grid(1, 1), Grid(1, 4), Grid(4, 1), Grid(2, 3), Grid(3, 3), Grid(3, 3, frozenset({(2, 2), (1, 3)}))]


@st.composite
def grids(draw, max_cells=9, blocks=True, hexes=False):
    rows, cols = draw(st.sampled_from([(r, c) for r in range(6, 0, -1) for c in range(6, 0, -1) if r * c <= max_cells]))
    holes = draw(st.frozensets(st.sampled_from(Grid(rows, cols).cells), max_size=2 * blocks))
    return Grid(rows, cols, holes, hexes and draw(st.booleans()))


def tokens(grid, values, max_size=None):
    """A strategy for a dict from some cells to values."""
    if not grid.cells:
        return st.just({})
    return st.dictionaries(st.sampled_from(grid.cells), st.sampled_from(list(values)), max_size=max_size)


def regions(grid, labels="abc"):
    return st.fixed_dictionaries(dict.fromkeys(grid.cells, st.sampled_from(labels)))


def assert_solutions(data, expected):
    """The instance has exactly these solutions, with its shortcuts and without, and `check` accepts one."""
    expected = list(expected)
    wanted = {support.key(solution) for solution in expected}
    assert support.solutions(data) == wanted
    assert support.solutions(data, plain=True) == wanted
    assert support.solve(data)["status"] == ("none", "unique", "multiple")[min(len(wanted), 2)]
    if expected:
        assert support.broken(data, expected[-1]) == {}


def assert_shadings(grid, rule, holds, clues=None):
    """Ghost Train with one rule has exactly the shadings of which `holds` is true."""
    expected = ({"black": grid.layer(black)} for black in grid.subsets() if holds(black))
    assert_solutions(grid.instance("ghost-train", [rule], clues), expected)

"""Plain Python for second opinions: small boards, every way to fill them, and layers as JSON has them.

A cell is (row, col), from (1, 1). Nothing here reads the driver or the rule files.
"""

from dataclasses import dataclass
from itertools import product

import networkx as nx
from hypothesis import strategies as st

import support

STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int
    blocks: frozenset = frozenset()
    hex: bool = False

    @property
    def cells(self):
        return [cell for cell in product(range(1, self.rows + 1), range(1, self.cols + 1)) if cell in self]

    def __contains__(self, cell):
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.cols and cell not in self.blocks

    def _at(self, cell, offsets):
        return [near for down, right in offsets if (near := (cell[0] + down, cell[1] + right)) in self]

    def neighbours(self, cell):
        slant = 1 if cell[0] % 2 == 0 else -1
        return self._at(cell, [*STEPS.values(), *([(-1, slant), (1, slant)] if self.hex else [])])

    def touching(self, cell):
        return self.neighbours(cell) if self.hex else self._at(cell, RING)

    def graph(self, cells=None):
        graph = nx.Graph({cell: self.neighbours(cell) for cell in self.cells})
        return graph if cells is None else graph.subgraph(cells)

    def groups(self, cells):
        return [frozenset(group) for group in nx.connected_components(self.graph(cells))]

    def line(self, side, index):
        """The cells that the outside clue with this index, from 0, sees, nearest first."""
        cells = [cell for cell in self.cells if cell[side in ("top", "bottom")] == index + 1]
        return cells[::-1] if side in ("bottom", "right") else cells

    def lines(self):
        return [self.line("left", i) for i in range(self.rows)] + [self.line("top", i) for i in range(self.cols)]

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
        shape = {"board": "hex"} if self.hex else {}
        return {"genre": genre, "rows": self.rows, "cols": self.cols, "rules": rules, "clues": clues, **shape, **fields}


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

"""The board's predicates against plain Python, and what the torus accepts. test_readings.py tries each rule on it."""

from itertools import pairwise, product

import pytest

import support
from gridrules import InputError
from oracle import SLANTS, STEPS, Grid

BLOCKS = frozenset({(1, 2), (3, 3)})
SQUARE, HEX, TORUS = Grid(3, 4, BLOCKS), Grid(4, 4, BLOCKS, hex=True), Grid(3, 4, BLOCKS, torus=True)


def _vertices(cell):
    """Each by the position at its top left."""
    return {way: (cell[0] + min(down, 0), cell[1] + min(right, 0)) for way, (down, right) in SLANTS.items()}


def _sides(grid):
    return [
        (cell, way, *sorted(post for corner, post in _vertices(cell).items() if way in corner))
        for cell, way in product(grid.places, STEPS)
    ]


def _circling(grid):
    rings = {cell: pairwise([*grid.ring(cell), grid.ring(cell)[0]]) for cell in grid.places}
    return [(cell, a, b) for cell, ring in rings.items() for a, b in ring if a in grid and b in grid]


def _triples(grid):
    """From the west or from above."""
    onward, half = ((1, 2, 3), 3) if grid.hex else ((3, 5), 4)
    found = ((grid.ring(cell)[i - half], cell, grid.ring(cell)[i]) for cell in grid.cells for i in onward)
    return [cells for cells in found if all(cell in grid for cell in cells)]


def _moves(grid, starts, ways, ends):
    return [(cell, way, grid.step(cell, way)) for cell, way in product(starts, ways) if grid.step(cell, way) in ends]


def _gates(grid):
    return _moves(grid, grid.cells, STEPS, set(product(range(9), repeat=2)) - set(grid.places))


ANY_BOARD = {
    "edge/2": lambda grid: grid.edges,
    "touch/2": lambda grid: [(cell, near) for cell in grid.cells for near in grid.touching(cell)],
    "circling/3": _circling,
    "triple/3": _triples,
    "triangle/3": lambda grid: [
        (a, b, c) for a, b in grid.edges for c in grid.cells if grid.hex and {(a, c), (b, c)} <= set(grid.edges)
    ],
}
DIRECTIONS = {
    "step/3": lambda grid: _moves(grid, grid.cells, STEPS, grid.cells),
    "slant/3": lambda grid: _moves(grid, grid.cells, SLANTS, grid.cells),
    "ahead/3": lambda grid: _moves(grid, grid.places, STEPS | SLANTS, grid.places),
    "leaving/4": lambda grid: [(c, way, *sorted([c, grid.step(c, way)])) for c, way in product(grid.cells, STEPS)],
    "square/4": lambda grid: grid.squares,
}
FLAT = {
    "gate/3": _gates,
    "rim_edge/2": lambda grid: [sorted([cell, outside]) for cell, _, outside in _gates(grid)],
    "vertex/3": lambda grid: [(cell, *corner) for cell in grid.places for corner in _vertices(cell).items()],
    "side/4": _sides,
    "separates/4": lambda grid: [
        (p, q, *sorted([cell, grid.step(cell, way)])) for cell, way, p, q in _sides(grid) if cell in grid
    ],
}
TABLES = [(SQUARE, ANY_BOARD | DIRECTIONS | FLAT), (TORUS, ANY_BOARD | DIRECTIONS), (HEX, ANY_BOARD)]


@pytest.mark.parametrize(("grid", "tables"), TABLES, ids=["square", "torus", "hex"])
def test_board_predicates(tmp_path, grid, tables):
    """A genre has a solution only if each predicate has exactly the atoms that plain Python lists."""

    def term(part):
        return part if isinstance(part, str) else str(1000 * part[0] + part[1])

    lines = ["%@ genre Own", "%@ clue blocks: blocks", "&shading.", "%@ answer black: marks", ":- black(_)."]
    for signature, table in tables.items():
        name, arity = signature.split("/")
        atom = f"{name}({','.join('ABCD'[: int(arity)])})"
        atoms = sorted({",".join(map(term, arguments)) for arguments in table(grid)})
        lines += [f"want_{name}({arguments})." for arguments in atoms]
        lines += [f"want_{atom} :- {atom}, #false.", f'&reject("{name} has too many") :- {atom}, not want_{atom}.']
        lines.append(f'&reject("{name} has too few") :- want_{atom}, not {atom}.')
    assert support.count(grid.instance("own"), support.write_rules(tmp_path, own="\n".join(lines))) == 1


@pytest.mark.parametrize(
    ("data", "count"),
    [
        (Grid(4, 4, torus=True).instance("simple-loop"), 1344),
        (Grid(3, 5, torus=True).instance("ghost-train", [{"rule": "group-size", "size": 3}]), 446),
        # A ring of three cells around the torus is a loop.
        (Grid(3, 3, frozenset(product((2, 3), (1, 2, 3))), torus=True).instance("simple-loop"), 1),
    ],
)
def test_counts_on_the_torus(data, count):
    assert support.count(data) == count


@pytest.mark.parametrize(
    "rule", ["reach-rim", "line-counts", "sight-counts", "distinct-shapes", "short-runs", "rectangles"]
)
def test_the_torus_refuses_what_needs_a_flat_board(rule):
    with pytest.raises(InputError, match=f"the rule '{rule}' needs a (square|flat) board"):
        support.count(Grid(3, 3, torus=True).instance("ghost-train", [rule]))

"""The instances that a rule is added to. Each has few enough solutions to list them all."""

from oracle import Grid

HOLED = Grid(3, 3, frozenset({(2, 2), (1, 3)}))
HEX = Grid(3, 3, hex=True)
TORUS = Grid(3, 3, torus=True)


def _host(grid, genre, room="", rules=(), **params):
    clues = {"room": [" ".join(row) for row in room.split()]} if room else {}
    return grid.instance(genre, rules, clues, params=params)


FREE_HOSTS = [
    *(_host(grid, "ghost-train") for grid in (Grid(3, 3), Grid(2, 4), Grid(1, 5), HOLED, Grid(2, 4, hex=True), TORUS)),
    *(_host(grid, "any-lines") for grid in (Grid(2, 3), Grid(3, 2), Grid(1, 5), HOLED, Grid(2, 3, hex=True))),
    _host(Grid(3, 3), "any-lines", "##. ### .##"),
    _host(Grid(3, 4), "any-lines", "##.. #### .#.#"),
    _host(TORUS, "any-lines", "### ##. #.."),
    _host(Grid(3, 4, torus=True), "any-lines", "#..# #### ...#"),
    *(_host(grid, None, rules=["loops"]) for grid in (Grid(3, 4), Grid(4, 4), HEX)),
    _host(Grid(3, 4, torus=True), "simple-loop"),
    _host(Grid(1, 2), "any-fence"),
    _host(Grid(2, 3), None, rules=["fences"]),
    *(_host(grid, "any-parts") for grid in (Grid(2, 3), Grid(1, 5), Grid(2, 2, hex=True))),
    _host(Grid(3, 3), "any-parts", "##. .## .##"),
    _host(TORUS, "any-parts", "### #.. ..#"),
    _host(Grid(2, 2), "any-digits", pool=[1, 2, 3]),
    _host(Grid(1, 4), "any-digits", pool=[0, 1, 2]),
    _host(Grid(2, 3, frozenset({(1, 2)})), "any-digits", pool=[1, 2]),
    _host(Grid(2, 2, hex=True), "any-digits", pool=[1, 2, 3]),
    _host(TORUS, "any-digits", "#.# .#. #.#", pool=[1, 2]),
    *(_host(grid, None, rules=["latin"]) for grid in (Grid(3, 3), TORUS)),
    *(_host(grid, None, rules=[{"rule": "latin-up-to", "max": 2}]) for grid in (Grid(3, 3), Grid(4, 4))),
    *(_host(grid, "any-letters") for grid in (Grid(2, 2), Grid(1, 5), Grid(2, 2, hex=True))),
    _host(TORUS, "any-letters", "#.# .#. #.#"),
    _host(Grid(2, 3), "any-arrows", "### #.."),
    _host(TORUS, "any-arrows", "### #.."),
    {"genre": "any-values", "clues": {"sums": {"ABC": 0}}, "params": {"pool": [0, 1, 2, 3, 9]}},
    {"genre": "any-values", "clues": {"sums": {"ABC": 0}}, "params": {"pool": [0, 1, 2, 9, 10, 11, 22]}},
]

"""Made-up boards of every type. They exercise the notation and need not have a solution."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from gridrules.formats import puzzlink

Instance = dict[str, Any]
SIZES = ["1", "2", "15", "16", "255", "256", "?"]
FIGURES = [["e w"], ["s", "n"], ["es sw", "ne nw"], ["e esw w", ". ns .", ". n ."]]


def encode(instance):
    return puzzlink.encode(instance, {"stars": 2, "max": 9, "parks": 0})[0]


class Board:
    """Random contents for one size, in the form that `decode` gives them."""

    def __init__(self, seed: int, rows: int = 0, cols: int = 0) -> None:
        self.random = Random(seed)
        self.rows, self.cols = rows or self.random.randint(2, 12), cols or self.random.randint(2, 12)
        self.cells = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        self.density = self.random.choice([0.02, 0.2, 0.8])

    def some(self, items: Sequence[Any]) -> list[Any]:
        return [item for item in items if self.random.random() < self.density] or [self.random.choice(items)]

    def draw(self, tokens: dict[tuple[int, int], str]) -> list[str]:
        return [" ".join(tokens.get((row, col), ".") for col in range(self.cols)) for row in range(self.rows)]

    def layer(self, tokens: Sequence[str], cells: Sequence[tuple[int, int]] = ()) -> list[str]:
        return self.draw({cell: self.random.choice(tokens) for cell in cells or self.some(self.cells)})

    def regions(self, counts: bool = False) -> Instance:
        labels = {(0, 0): "1", (0, 1): "2"}
        firsts = [(0, 0), (0, 1)]
        for row, col in self.cells[2:]:
            near = [labels[cell] for cell in ((row - 1, col), (row, col - 1)) if cell in labels]
            if self.random.random() < 0.3:
                firsts.append((row, col))
                near = [str(len(firsts))]
            labels[row, col] = self.random.choice(near)
        return {"regions": self.draw(labels)} | ({"counts": self.layer("012?", self.some(firsts))} if counts else {})

    def sides(self, clues: Sequence[Any], names: Sequence[str] = ("top", "left")) -> Instance:
        """The first clue is no null, and stands on every side."""
        counts = {name: self.cols if name in ("top", "bottom") else self.rows for name in names}
        return {name: [clues[0], *self.random.choices(clues, k=count - 1)] for name, count in counts.items()}

    def points(self, margin: int, step: int) -> list[list[float]]:
        rows, cols = (range(2 + margin, 2 * side + 1 - margin, step) for side in (self.rows, self.cols))
        return self.some([[row / 2, col / 2] for row in rows for col in cols])


def _akari(board: Board) -> Instance:
    blocks = board.some(board.cells)
    return {"clues": {"blocks": board.layer("#", blocks), "numbers": board.layer("01234", board.some(blocks))}}


def _arukone(board: Board) -> Instance:
    cells = board.random.sample(board.cells, len(board.cells) // 4 * 2)
    return {"clues": {"ends": board.draw({cell: str(index // 2 + 1) for index, cell in enumerate(cells)})}}


def _curve_data(board: Board) -> Instance:
    cells = board.some(board.cells[1:])
    figures = [{"cell": [row + 1, col + 1], "lines": board.random.choice(FIGURES)} for row, col in cells]
    return {"clues": {"blocks": board.layer("#", [(0, 0)]), "figures": figures}}


def _kakuro(board: Board) -> Instance:
    white = board.some([cell for cell in board.cells if 0 not in cell])
    blocks = [cell for cell in board.cells if cell not in white]
    clues = {"blocks": board.layer("#", blocks)}
    for name, down, right in (("down", 1, 0), ("across", 0, 1)):
        starts = [(row, col) for row, col in blocks if (row + down, col + right) in white]
        clues[name] = board.layer(["1", "9", "19", "20", "45"], board.some(starts))
    return {"clues": clues}


def _only(name: str, tokens: Sequence[str]) -> Callable[[Board], Instance]:
    return lambda board: {"clues": {name: board.layer(tokens)}}


def _given(board: Board) -> Instance:
    return {"given": {"digits": board.layer("12")}}


MAKERS: dict[str, Callable[[Board], Instance]] = {
    **dict.fromkeys(["cave", "kurodoko", "nurikabe", "shikaku"], _only("numbers", SIZES)),
    **dict.fromkeys(["capsules", "hakyuu", "nanro"], lambda b: {"clues": b.regions()} | _given(b)),
    **dict.fromkeys(["country-road", "heyawake"], lambda b: {"clues": b.regions(counts=True)}),
    **dict.fromkeys(["lits", "norinori"], lambda b: {"clues": b.regions()}),
    **dict.fromkeys(["fillomino", "sudoku"], _given),
    "akari": _akari,
    "arukone": _arukone,
    "curve-data": _curve_data,
    "double-block": lambda b: {"clues": b.sides([0, 21, "?", None])} | _given(b),
    "hitori": lambda b: {"clues": {"numbers": b.layer(["1", "35", "36", "99", "?"], b.cells)}},
    "japanese-sums": lambda b: {"params": {"max": 7}, "clues": b.sides([[3], [17, "?"], [1, 2], None])} | _given(b),
    "kakuro": _kakuro,
    "masyu": _only("circles", "wb"),
    "minesweeper": _only("numbers", "0148?"),
    "moon-or-sun": lambda b: {"clues": b.regions() | {"symbols": b.layer(["moon", "sun"])}},
    "nonogram": lambda b: {"clues": b.sides([[3], [1, 2], [4, 1], []])},
    "simple-loop": _only("blocks", "#"),
    "skyscrapers": lambda b: {"clues": b.sides([1, 3, "?", None], ["top", "bottom", "left", "right"])} | _given(b),
    "slitherlink": _only("numbers", "0123?"),
    "spiral-galaxies": lambda b: {"clues": {"centers": b.points(0, 1)}},
    "star-battle": lambda b: {"params": {"stars": b.random.randint(1, 3)}, "clues": b.regions()},
    "tapa": _only("tapa", ["0", "8", "?", "1,5", "2,?", "1,3,?", "1,1,1,1", "1,1,?,?"]),
    "tents": lambda b: {"clues": b.sides([0, 2, "?", None]) | {"trees": b.layer("#")}},
    "touching-pentominoes": lambda b: {
        "params": {"pieces": "".join(b.random.sample("FILNPTUVWXYZ", 4))},
        "clues": {"dots": b.points(1, 2), "blocks": b.layer("#")},
    },
    "yajilin": _only("arrows", ["0,n", "2,s", "15,w", "16,e", "?,e", "?"]),
    "yin-yang": lambda b: {"given": {"black": b.layer("#x")}},
}
_FIXED_SIZES = {
    "sudoku": (9, 9),
    "skyscrapers": (5, 5),
    "double-block": (8, 8),
    "nonogram": (6, 9),
    "japanese-sums": (7, 4),
}


def sample(genre: str, seed: int) -> Instance:
    board = Board(seed, *_FIXED_SIZES.get(genre, ()))
    return {"genre": genre, "rows": board.rows, "cols": board.cols} | MAKERS[genre](board)

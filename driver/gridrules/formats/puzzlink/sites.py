"""The orders in which URLs, files and layers list the sites of a board."""

from collections.abc import Callable

from gridrules.formats.puzzlink.board import Board, Site, first_sites, towards

Grid = list[list[Site]]
SIDES = ("top", "bottom", "left", "right")


def lattice(board: Board, above: int, before: int, step: int = 2) -> Grid:
    """Sites that begin `above` the first cell and `before` it, and end as far from the last one."""
    columns = range(2 - before, 2 * board.cols + before + 1, step)
    return [[(y, x) for x in columns] for y in range(2 - above, 2 * board.rows + above + 1, step)]


def side(board: Board, name: str, distance: int = 2) -> list[Site]:
    """The sites along a side, at a distance from its cells: 1 is the rim, and 2 is just outside."""
    if name in ("top", "bottom"):
        y = 2 - distance if name == "top" else 2 * board.rows + distance
        return [(y, x) for x in range(2, 2 * board.cols + 1, 2)]
    x = 2 - distance if name == "left" else 2 * board.cols + distance
    return [(y, x) for y in range(2, 2 * board.rows + 1, 2)]


def stack_depth(board: Board, name: str) -> int:
    return ((board.rows if name in ("top", "bottom") else board.cols) + 1) // 2


def stacks(board: Board, name: str, depth: int) -> Grid:
    """For each line of a side, its outside sites from the board outward."""
    levels = [side(board, name, 2 * level + 2) for level in range(depth)]
    return [list(line) for line in zip(*levels, strict=True)]


def _framed(board: Board, above: int, before: int, after: int = 0) -> Grid:
    columns = range(2 - 2 * before, 2 * (board.cols + after) + 1, 2)
    return [[(y, x) for x in columns] for y in range(2 - 2 * above, 2 * (board.rows + after) + 1, 2)]


def _interleaved(board: Board, margin: int) -> Grid:
    """Edges as our layers list them: a row of upright ones, then a row of flat ones."""
    return [[(y, x) for y, x in row if (y + x) % 2] for row in lattice(board, margin, margin, 1)]


def _bricks(board: Board) -> Grid:
    """Offset rows. Every second one is shorter by a cell if `count` is 0, and longer if it is 3."""
    extra = {"0": -1, "3": 1}.get("".join(board.items("count")), 0)
    lengths = (board.cols, board.cols + extra)
    return [[(2 * row + 2, 2 * col + 2) for col in range(lengths[row % 2])] for row in range(board.rows)]


def _before_runs(board: Board) -> Grid:
    """The sites above and left of the board that no block follows."""
    return [
        [site for site in side(board, name) if towards(site, inward, 2) not in board.fields["block"]]
        for name, inward in (("top", "s"), ("left", "e"))
    ]


GRIDS: dict[str, Callable[[Board], Grid]] = {
    "cell": lambda board: lattice(board, 0, 0),
    "vertex": lambda board: lattice(board, 1, 1),
    "corner": lambda board: lattice(board, -1, -1),
    "point": lambda board: lattice(board, 0, 0, 1),
    "point-rim": lambda board: lattice(board, 1, 1, 1),
    "edge": lambda board: _interleaved(board, 0),
    "edge-rim": lambda board: _interleaved(board, 1),
    "upright": lambda board: lattice(board, 0, -1),
    "flat": lambda board: lattice(board, -1, 0),
    "upright-rim": lambda board: lattice(board, 0, 1),
    "flat-rim": lambda board: lattice(board, 1, 0),
    "rim": lambda board: [side(board, name, 1) for name in SIDES],
    "margin": lambda board: [side(board, name) for name in SIDES],
    "sides": lambda board: [side(board, "top"), side(board, "left")],
    "sides-twice": lambda board: stacks(board, "top", 2) + stacks(board, "left", 2),
    "stacks": lambda board: [
        line for name in ("top", "left") for line in stacks(board, name, stack_depth(board, name))
    ],
    "with-margin": lambda board: _framed(board, 1, 1, 1),
    "with-sides": lambda board: _framed(board, 1, 1),
    "with-sides-twice": lambda board: _framed(board, 2, 2),
    "with-stacks": lambda board: _framed(board, stack_depth(board, "top"), stack_depth(board, "left")),
    "room": lambda board: [list(first_sites(board.rooms()).values())],
    "brick": _bricks,
    "before-run": _before_runs,
}


def grid(board: Board, names: str) -> Grid:
    """The rows of one of GRIDS, or of several joined by `+`."""
    return [row for name in names.split("+") for row in GRIDS[name](board)]


def sites(board: Board, names: str) -> list[Site]:
    return [site for row in grid(board, names) for site in row]


def sorts(board: Board, site: Site) -> tuple[str, ...]:
    """What a site is, from the most to the least particular. A codec may have other tokens for each."""
    y, x = site
    above, before = y < 1, x < 1
    off_rows, off_cols = above or y > 2 * board.rows + 1, before or x > 2 * board.cols + 1
    if off_rows and off_cols:
        return ("nook",)
    if above or before:
        return ("top" if above else "left", "outside")
    if off_rows or off_cols:
        return ("outside",)
    if (y + x) % 2 == 0:
        return ("vertex",) if y % 2 else ("cell",)
    lie = "flat" if y % 2 else "upright"
    return ("rim", lie) if y in (1, 2 * board.rows + 1) or x in (1, 2 * board.cols + 1) else (lie,)

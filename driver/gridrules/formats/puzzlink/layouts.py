"""Boards whose cells stand elsewhere in our instances than on puzz.link. Each layout is a way there and a way back."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from gridrules.base.errors import InputError
from gridrules.formats.puzzlink.board import MARK, Board, Site, towards
from gridrules.formats.puzzlink.sites import side, sites

_RUNS = {"down": "s", "across": "e"}


def _moved(board: Board, rows: int, cols: int, move: Callable[[Site], Site]) -> Board:
    fields = {name: {move(site): token for site, token in tokens.items()} for name, tokens in board.fields.items()}
    sources = {(name, move(site)): source for (name, site), source in board.sources.items()}
    return replace(board, rows=rows, cols=cols, fields=defaultdict(dict, fields), sources=sources)


def _idle_sums(board: Board) -> list[tuple[str, Site]]:
    """The sums that stand on no block, or before no run."""
    blocks = board.fields["block"]
    white = set(sites(board, "cell")) - blocks.keys()
    sums = ((name, site) for name in _RUNS for site in board.fields[name])
    return [(name, site) for name, site in sums if site not in blocks or towards(site, _RUNS[name], 2) not in white]


def _with_frame(board: Board) -> Board:
    """The sums above and left of the board get a row and a column of blocks."""
    board = _moved(board, board.rows + 1, board.cols + 1, lambda site: (site[0] + 2, site[1] + 2))
    board.fields["block"] |= dict.fromkeys(side(board, "top", 0) + side(board, "left", 0), MARK)
    for name, site in _idle_sums(board):  # puzz.link ignores them
        del board.fields[name][site]
    return board


def _without_frame(board: Board) -> Board:
    for name, site in _idle_sums(board):
        raise InputError(f"{board.place(name, site)}: puzz.link holds a sum only on a block before a run")
    blocks = board.fields["block"]
    up = int(board.rows > 1 and all(cell in blocks for cell in side(board, "top", 0)))
    back = int(board.cols > 1 and all(cell in blocks for cell in side(board, "left", 0)))
    board = _moved(board, board.rows - up, board.cols - back, lambda site: (site[0] - 2 * up, site[1] - 2 * back))
    board.fields["block"] = {site: MARK for site in board.fields["block"] if 0 not in site}
    board.fields["cut"] = {site: MARK for site in board.fields["cut"] if min(site) > 1}
    return board


def _shifted(board: Board, cols: int, shift: int) -> Board:
    """Rows 1, 3, ... move by `shift` cells."""
    return _moved(board, board.rows, cols, lambda site: (site[0], site[1] + 2 * shift * (site[0] // 2 % 2)))


def _as_hexagons(board: Board) -> Board:
    """Our even rows lie half a cell to the right, so other outlines are filled up with holes."""
    outline = "".join(board.items("count"))
    if outline not in ("0", "1", "2", "3"):
        raise InputError(f"there is no outline {outline}")
    shift = int(outline) // 2
    board = board.copy(without=["count"])
    board.fields["hole"] = dict.fromkeys(sites(replace(board, fields=_counted(outline)), "brick"), MARK)
    board = _shifted(board, board.cols + shift, shift)
    board.fields["hole"] = {cell: MARK for cell in sites(board, "cell") if cell not in board.fields["hole"]}
    return board


def _counted(outline: str) -> defaultdict[str, dict[Site, str]]:
    return defaultdict(dict, {"count": {(0, 0): outline}})


def _as_bricks(board: Board) -> Board:
    for outline in "1023":
        shift = int(outline) // 2
        bricks = _shifted(board.copy(without=["hole"]), board.cols - shift, -shift)
        bricks.fields |= _counted(outline)
        if bricks.cols and not _as_hexagons(bricks).differences(board):
            return bricks
    raise InputError("puzz.link has four outlines of offset rows, and the holes make none of them")


LAYOUTS: dict[str, tuple[Callable[[Board], Board], Callable[[Board], Board]]] = {
    "": (lambda board: board, lambda board: board),
    "framed": (_with_frame, _without_frame),
    "bricks": (_as_hexagons, _as_bricks),
}

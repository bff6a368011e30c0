"""The answer check: a solution as the lists that Penpa+ makes of a solver's entries, and compares as text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from gridrules.base.names import spoken
from gridrules.board.board import Point
from gridrules.formats.penpa import tools as named
from gridrules.formats.penpa.lattice import CENTRE, VERTEX, Lattice, segment
from gridrules.formats.penpa.question import BLACK_TEXT, BOLD, BOLDER, Question
from gridrules.formats.penpa.tools import BORDERS, LINES, NUMBERS, SHADING, Tool
from gridrules.kinds.data import Entries
from gridrules.kinds.signs import SET, SITE, Sign
from gridrules.render.geometry import edge_runs, nearest_image
from gridrules.render.layers import Shown

_GREYS, _LIGHT_GREY = (1, 3, 4, 8), 3
# From where to where a stroke in a cell runs, seen from the cell's centre.
_STROKES = {"/": (-0.5, 0.5), "\\": (0.5, 0.5), "-": (0.5, 0.0), "|": (0.0, 0.5)}


class _NoSuchEntryError(Exception):
    """A solver could not enter this with the layer's tool."""


@dataclass
class Check:
    """`tools` are those of the layers that it holds. `notes` say where it is less strict than the rules."""

    lists: list[list[str]] = field(default_factory=lambda: [[] for _ in range(6)])
    tools: dict[str, Tool] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def _steps(run: list[Point], role: str, lattice: Lattice) -> list[str]:
    if (steps := lattice.steps(run, role)) is None:
        raise _NoSuchEntryError
    return steps


def _line(sign: Sign, role: str, lattice: Lattice) -> Iterator[str]:
    """A line across a seam is drawn off the board on both sides."""
    board, sites = lattice.board, sign.sites
    if sign.content.text not in ("", "1", "2") and not sign.content.named:
        raise _NoSuchEntryError
    strands = 2 if sign.content.text == "2" else 1
    if sign.form == SITE and role == VERTEX:
        runs = [list(run) for run in edge_runs(sites[0], board)]
    else:
        sites = (board.beside(sites[0]) or sites) if sign.form == SITE else sites
        pairs = [*pairwise(sites), *pairwise(reversed(sites))]
        runs = [[board.point(start), nearest_image(start, end, board)] for start, end in pairs]
    yield from (f"{step},{strands}" for run in runs for step in _steps(run, role, lattice))


def _in_place(sign: Sign, code: str | None, tool: Tool, lattice: Lattice) -> str:
    number = lattice.at(sign.sites[0])
    if tool.part == SHADING:
        return str(number)
    if code in _STROKES:
        (x, y), (right, down) = lattice.point(number), _STROKES[code]
        first, second = (lattice.number((x + way * right, y + way * down)) or 0 for way in (-1, 1))
        return segment(first, second) + (",1" if tool.part == BORDERS else "")
    if not (code or sign.content.text):
        raise _NoSuchEntryError
    return f"{number},{code or sign.content.text}"


def _entered(layer: Shown, entries: Entries, tool: Tool, lattice: Lattice) -> set[str]:
    board, found = lattice.board, set[str]()
    for sign in layer.kind.signs(entries, board):
        if tool is named.BORDER:
            found |= {f"{side},1" for side in lattice.around(sign.sites)} if sign.form == SET else set()
        elif tool.part in (LINES, BORDERS) and not tool.codes:
            found.update(_line(sign, CENTRE if tool.part == LINES else VERTEX, lattice))
        elif sign.slot in entries:
            code = tool.codes.get("") or tool.codes.get(layer.kind.spell(entries[sign.slot], board))
            found.add(_in_place(sign, code, tool, lattice))
    return found


def _is_ignored(entry: str, tool: Tool, question: Question, frame: set[str]) -> bool:
    """Whether Penpa+ overlooks what a solver enters there."""
    tables, key = question.tables, entry.rpartition(",")[0]
    if tool.part == SHADING:
        return tables["surface"].get(entry) in _GREYS
    if tool.part == NUMBERS:
        return tables["number"].get(key, [""])[1:] in ([BLACK_TEXT, "1"], [BLACK_TEXT, "10"])
    if tool.part == BORDERS:
        return key in frame or tables["lineE"].get(key) == BOLD
    return tool.part == LINES and key in tables["line"]


def _tell_walls_from_borders(entries: set[str], question: Question, frame: set[str]) -> None:
    """Printed walls are taken for given borders. Where the answer crosses some, all get a style that is not."""
    walls = question.tables["lineE"]
    if any(f"{key},1" not in entries for key in walls.keys() - frame):
        walls.update(dict.fromkeys(walls.keys() - frame, BOLDER))


def answer_check(
    layers: list[Shown], tools: dict[str, Tool], question: Question, lattice: Lattice, frame: set[str]
) -> Check:
    """`layers` hold the solution, and `frame` is the sides that are drawn bold round the board."""
    check = Check()
    for layer in layers:
        try:
            if not (tool := tools.get(layer.name)):
                raise _NoSuchEntryError
            entries = _entered(layer, layer.entries, tool, lattice)
        except _NoSuchEntryError:
            check.notes.append(f"the answer check cannot hold the layer '{layer.name}'")
            continue
        if tool.part == BORDERS and not tool.codes:
            _tell_walls_from_borders(entries, question, frame)
        elif tool.part != LINES:
            entries -= _entered(layer, {slot: layer.entries[slot] for slot in layer.printed}, tool, lattice)
        check.tools[layer.name] = tool
        kept = {entry for entry in entries if not _is_ignored(entry, tool, question, frame)}
        check.lists[tool.part] = sorted(kept)
        if tool.part == SHADING and _LIGHT_GREY in question.tables["surface"].values():
            check.notes.append("the answer check overlooks the cells that are printed grey")
        if tool.part == LINES and layer.glyph.having("polygon"):
            check.notes.append(f"the answer check overlooks the direction of the {spoken(layer.name)}")
    return check

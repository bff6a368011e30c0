"""The engine's marks, painted for the page by the painter that also makes its SVG files."""

from collections.abc import Iterable, Sequence

from gridrules.base.budget import Budget
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.model.problem import Problem
from gridrules.render.marks import Mark, Sheet
from gridrules.render.sheets import sheet_of
from gridrules.render.svg.painter import painted
from gridrules.render.views import View


def drawing(sheet: Sheet) -> Json:
    """SVG elements and their box, in hundredths of a cell. None if there is nothing to see."""
    canvas = painted(sheet)
    box = canvas.box
    return {"svg": "".join(canvas.elements), "box": [box.left, box.top, box.right, box.bottom]} if box.width else None


def drawing_of(marks: Sequence[Mark]) -> Json:
    return drawing(Sheet(Board(), (), tuple(marks), ()))


def picture(sheet: Sheet) -> Json:
    """`ghost` is the answer alone, which stays on show while the next one is being found."""
    answer = [mark for mark in sheet.marks if mark.entry and not mark.entry.printed]
    notes = drawing(sheet._replace(cells=(), marks=()))
    return {"board": drawing(sheet._replace(notes=())), "notes": notes, "ghost": drawing_of(answer)}


def picture_in_worker(problem: Problem, view: View, budget: Budget) -> Json:
    return picture(sheet_of(problem, view, budget))


def spots(role: str, sites: Iterable[Site], board: Board) -> list[Json]:
    """Places for the page to point out."""
    return [{"role": role, "points": [board.point(site)], "cell": site.is_centre} for site in sorted(set(sites))]

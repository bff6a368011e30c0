"""What a picture shows of a puzzle: a solution or a part of one, and the places to point out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json, named
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import Slot
from gridrules.model.problem import Layers, Problem


@dataclass(frozen=True)
class Guides:
    """For an answer key: arrows at some `rows` and `cols`, and numbers along the sides."""

    rows: tuple[int, ...] = ()
    cols: tuple[int, ...] = ()
    number_rows: bool = False
    number_cols: bool = False


@dataclass(frozen=True)
class View:
    """`flagged` are marked entries that have no site, each a layer's name and a slot."""

    solution: Layers | None = None
    highlight: tuple[Site, ...] = ()
    flagged: frozenset[tuple[str, Slot]] = frozenset()
    caption: str = ""
    # The solution is a whole one, so a cell that it leaves out is known to be empty.
    whole: bool = False
    guides: Guides | None = None
    # It may be printed in black and white, so clues that differ in colour alone bear a letter.
    for_print: bool = False


# One picture, of which several may stand side by side.
Panel = tuple[Problem, View]


def plain_view(
    problem: Problem, solution: Json = None, highlight: Iterable[Sequence[float]] = (), caption: str = ""
) -> View:
    """The view of a caller's positions and solution, which may be partial unless it is the puzzle's own."""
    with located("solution"):
        layers = None if solution is None else problem.read_solution(solution, partial=True)
    own = named(problem.instance.data).get("solution")
    whole = solution is not None and solution == own and named(own).keys() >= problem.answers.keys()
    return View(layers, tuple(_site(place, problem.board) for place in highlight), caption=caption, whole=whole)


def _site(place: Sequence[float], board: Board) -> Site:
    try:
        row, col = (float(part) for part in place)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"highlight: {quote(place)} is not a position") from None
    if not (0 <= row <= board.rows + 1 and 0 <= col <= board.cols + 1) or row % 0.5 or col % 0.5:
        raise InputError(f"highlight: {quote(place)} is not a position on or beside the board")
    return Site(int(2 * row), int(2 * col))


def solution_views(problem: Problem, solutions: Sequence[Layers]) -> list[View]:
    """Several solutions are numbered, and marked wherever they do not all agree."""
    if len(solutions) == 1:
        return [View(solutions[0], whole=True)]
    sites: set[Site] = set()
    flagged = set()
    for name, kind in problem.answers.items():
        first, *others = (kind.comparable(solution[name], problem.board) for solution in solutions)
        for slot in {slot for other in others for slot in {*first, *other} if first.get(slot) != other.get(slot)}:
            sites.update(kind.sites(slot))
            if not kind.sites(slot):
                flagged.add((name, slot))
    return [
        View(solution, tuple(sorted(sites)), frozenset(flagged), f"Solution {number}", whole=True)
        for number, solution in enumerate(solutions, 1)
    ]

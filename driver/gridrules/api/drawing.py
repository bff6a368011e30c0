"""Puzzles and results as pictures, and as text for a terminal."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gridrules.api.painting import NO_LIMITS, guarding, paint, picture_of, texts_of
from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.base.budget import Limits
from gridrules.base.text_files import write_whole
from gridrules.render.views import Panel, plain_view

if TYPE_CHECKING:
    from gridrules.render.svg.picture import Picture

Positions = Iterable[Sequence[float]]


def draw(
    subject: Puzzle | Result,
    solution: Solution | None = None,
    *,
    highlight: Positions = (),
    timeout: float | None = None,
    memory: int | None = None,
) -> "Picture":
    """A puzzle, with a solution that may be partial; or what a result found.

    `highlight` marks positions `[row, col]`. Halves name edges and corners, and 0 or n + 1 the outside clues.
    A limit that is reached raises LimitError.
    """
    return picture_of(panels_of(subject, solution, highlight), Limits(timeout, memory))


def panels_of(subject: Puzzle | Result, solution: Solution | None = None, highlight: Positions = ()) -> list[Panel]:
    if not isinstance(subject, Puzzle | Result):
        raise TypeError(f"expected a Puzzle or a Result, not {type(subject).__name__}")
    if isinstance(subject, Puzzle) or solution is not None:
        problem = (subject if isinstance(subject, Puzzle) else subject.puzzle)._problem
        return [(problem, plain_view(problem, solution, highlight))]
    places = list(highlight)
    return [
        (problem, replace(view, highlight=view.highlight + plain_view(problem, None, places).highlight))
        for problem, view in subject._panels(2)
    ]


def picture_file(panels: Sequence[Panel], suffix: str, limits: Limits) -> str | bytes:
    """SVG or PNG. The limits cover the making of pixels too."""
    from gridrules.render import tasks

    content: str | bytes = paint(tasks.picture_file, panels, limits, suffix=suffix)
    return content


def save_picture(panels: Sequence[Panel], path: str | os.PathLike[str], limits: Limits) -> None:
    from gridrules.render.svg.picture import picture_suffix

    write_whole(path, picture_file(panels, picture_suffix(path), limits))


def board_text(puzzle: Puzzle, solution: Solution | None = None, highlight: Positions = ()) -> str:
    """The puzzle with a solution, which may be partial, and with brackets around the highlighted positions."""
    return texts_of(panels_of(puzzle, solution, highlight))[0]


def result_text(result: Result, columns: int, limits: Limits = NO_LIMITS) -> str:
    """What a result found. Several solutions stand side by side as far as the columns allow."""
    from gridrules.render.terminal.screen import flow

    panels = result._panels()
    blocks = texts_of(panels, guarding(panels, limits))
    if len(blocks) == 1:
        return blocks[0]
    blocks = [f"{view.caption}\n{block}" for (_, view), block in zip(panels, blocks, strict=True)]
    return flow(blocks, columns, 4, "\n\n") + "\n[ ] marks where the solutions differ."

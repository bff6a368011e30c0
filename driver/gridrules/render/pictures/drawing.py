"""From a puzzle or a result to its picture."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from gridrules.api.puzzle import Puzzle
from gridrules.api.results import Result, Solution
from gridrules.model.problem import Problem
from gridrules.render.pictures.board import BoardPainter
from gridrules.render.pictures.canvas import Canvas
from gridrules.render.pictures.legend import draw_notes
from gridrules.render.pictures.picture import Picture, side_by_side
from gridrules.render.show.findings import views_of
from gridrules.render.show.notes import notes_of
from gridrules.render.show.scene import Scene, View, plain_view

_NARROWEST_NOTES = 700


def draw(
    subject: Puzzle | Result, solution: Solution | None = None, *, highlight: Iterable[Sequence[float]] = ()
) -> Picture:
    """A puzzle, with a solution that may be partial; or what a result found.

    `highlight` marks positions `[row, col]`. Halves name edges and corners, and 0 or n + 1 the outside clues.
    """
    if not isinstance(subject, Puzzle | Result):
        raise TypeError(f"expected a Puzzle or a Result, not {type(subject).__name__}")
    places = list(highlight)
    if solution is None and not places and hasattr(subject, "_picture"):
        own: Picture = subject._picture()
        return own
    problem = (subject if isinstance(subject, Puzzle) else subject.puzzle)._problem
    asked = plain_view(problem, solution, places)
    if isinstance(subject, Puzzle) or solution is not None:
        return picture_of(problem, asked)
    views = [replace(view, highlight=view.highlight + asked.highlight) for view in views_of(subject, problem, 2)]
    pictures = [picture_of(problem, view) for view in views]
    return side_by_side(pictures, [view.caption for view in views]) if views[0].caption else pictures[0]


def picture_of(problem: Problem, view: View) -> Picture:
    scene = Scene(problem, view)
    canvas = BoardPainter(scene).paint() if scene.board.rows else Canvas()
    left, top = (canvas.box.left + 4, canvas.box.bottom + 24) if canvas.elements else (0, 0)
    canvas.place(draw_notes(notes_of(scene), max(canvas.box.width, _NARROWEST_NOTES)), left, top)
    return Picture(canvas, str(problem.instance.id))

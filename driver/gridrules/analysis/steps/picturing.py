"""The pictures of a walk-through, as a worker paints them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gridrules.analysis.steps.findings import Finding, empty_word, mark_site
from gridrules.analysis.steps.telling import Branch, Scene
from gridrules.base.budget import Budget
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_at
from gridrules.kinds.editing.sketches import sketcher_for
from gridrules.kinds.lines import Joins
from gridrules.model.instance import Instance
from gridrules.model.problem import Problem
from gridrules.model.validation import validate
from gridrules.render.jottings import CORNERS, jotting_marks, number_mark, ring_marks
from gridrules.render.marks import Mark
from gridrules.render.sheets import sheet_of
from gridrules.render.svg.canvas import CELL, MUTED, Canvas
from gridrules.render.svg.painter import painted
from gridrules.render.svg.picture import Picture
from gridrules.render.tasks import Panels
from gridrules.render.views import View

_FOUND, _REASON, _SUPPOSED = "orange", "green", "purple"


class Pictures(NamedTuple):
    """SVG texts. A step has one for each branch of its trial, and then one of what it finds. `key` explains dots."""

    start: str
    steps: list[list[str]]
    key: list[str]


def pictures(
    budget: Budget, panels: Panels, start: Sequence[Finding], scenes: Sequence[Scene], wrong: Sequence[Site]
) -> Pictures:
    subject = panels[0][0]
    artist = _Artist(validate(subject) if isinstance(subject, Instance) else subject, budget)
    known, board = list(start), artist.problem.board
    first, steps = artist.svg("The puzzle", known, ring_marks(wrong, board, "red", 0.08)), []
    for number, scene in enumerate(scenes, 1):
        trials = [artist.trial(f"The trial of step {number}", known, scene, branch) for branch in scene.branches]
        known += scene.found
        rings = list(ring_marks(artist.sites(scene.found), board, _FOUND, 0.08))
        rings[:0] = () if trials else artist.reasons(scene)
        steps.append([*trials, artist.svg(f"Step {number}", [*known, *scene.ruled_out], rings)])
    return Pictures(first, steps, artist.key())


class _Artist:
    def __init__(self, problem: Problem, budget: Budget) -> None:
        self.problem, self.budget = problem, budget
        self.sketchers = {name: sketcher_for(kind, problem.board) for name, kind in problem.answers.items()}
        self.dotted = [
            name for name, kind in problem.answers.items() if "cell" in kind.places and not isinstance(kind, Joins)
        ]
        corners = list(CORNERS) if len(self.dotted) > 1 else []
        self.corners = {name: corners[place % len(corners)] for place, name in enumerate(self.dotted) if corners}

    def key(self) -> list[str]:
        places = {name: f" at the {corner}" for name, corner in self.corners.items()}
        words = {name: empty_word(self.problem, name) for name in self.dotted}
        return [f"A dot{places.get(name, '')} says that a cell {word}." for name, word in words.items()]

    def sites(self, findings: Iterable[Finding]) -> list[Site]:
        return [site for mark, _ in findings if (site := mark_site(self.problem, mark))]

    def reasons(self, scene: Scene) -> Iterator[Mark]:
        return ring_marks([*scene.clues, *self.sites(scene.needs)], self.problem.board, _REASON, 0.045)

    def trial(self, title: str, known: Sequence[Finding], scene: Scene, branch: Branch) -> str:
        """Each place has the number of the first sentence that writes there."""
        board = self.problem.board
        numbers = {site: number for number, findings in reversed(branch) for site in self.sites(findings)}
        marks = [*self.reasons(scene), *ring_marks(numbers, board, _SUPPOSED, 0.06)]
        marks += [number_mark(site, board, str(number), _SUPPOSED) for site, number in numbers.items()]
        return self.svg(title, [*known, *(finding for _, findings in branch for finding in findings)], marks)

    def svg(self, title: str, findings: Sequence[Finding], pointers: Iterable[Mark]) -> str:
        problem, layers, marks = self.problem, {}, list(pointers)
        for name, sketcher in self.sketchers.items():
            sketch = {args: True for args, holds in sketcher.of(problem.given.get(name, {})).items() if holds}
            sketch |= {mark.args: holds for mark, holds in findings if mark.layer == name}
            layers[name] = sketcher.entries(sketch)
            shift = CORNERS[self.corners[name]] if name in self.corners else (0, 0)
            marks += jotting_marks(sketcher.jottings(sketch), problem.board, shift)
        sheet = sheet_of(problem, View(layers), self.budget)
        written = {mark.points[0] for mark in sheet.marks if mark.text}
        # A dot would spoil the clue in its cell.
        marks = [mark for mark in marks if mark.sites or mark.primitive != "circle" or mark.points[0] not in written]
        together = sorted([*sheet.marks, *marks], key=lambda mark: mark.depth)
        canvas = painted(sheet._replace(marks=tuple(together)))
        _number_lines(canvas, problem.board)
        return Picture(canvas, title).svg


def _number_lines(canvas: Canvas, board: Board) -> None:
    """Beyond all else, so that the numbers of rows and columns do not pass for clues."""
    left, top = canvas.box.left - 14, canvas.box.top - 20
    for row in range(1, board.rows + 1):
        canvas.text((left, board.point(cell_at(row, 1))[1] * CELL), f"r{row}", 26, MUTED, anchor="end")
    for col in range(1, board.cols + 1):
        canvas.text((board.point(cell_at(1, col))[0] * CELL, top), f"c{col}", 26, MUTED)

"""From a puzzle and a view of it to its sheet of marks."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gridrules.base.budget import Budget
from gridrules.base.names import spoken
from gridrules.board.sites import Site
from gridrules.kinds.signs import ITEM
from gridrules.language.glyphs import Glyph, bundled_glyphs
from gridrules.model.problem import Problem
from gridrules.render.arranging import arranged
from gridrules.render.contrast import with_contrast
from gridrules.render.geometry import is_outside, outward
from gridrules.render.guides import guide_marks
from gridrules.render.layers import Shown, empty_stamps, layer_stamps, shown_layers
from gridrules.render.marks import CUT, TEXT, WALL, Mark, Note, Sheet, Style
from gridrules.render.notes import card_of, legend, list_note, parameter_notes
from gridrules.render.rulings import highlight_marks, ruling_marks
from gridrules.render.stamping import marks_of
from gridrules.render.stamps import Stamp
from gridrules.render.styles import declared_styles
from gridrules.render.views import View

if TYPE_CHECKING:
    from gridrules.render.derived import Derived


def sheet_of(problem: Problem, view: View, budget: Budget | None = None) -> Sheet:
    """If `declared_styles` says that there is logic to run, this belongs in a worker."""
    board, layers = problem.board, shown_layers(problem, view)
    ruled = {cell for layer in layers for cell in layer.kind.ruled_cells(layer.entries)}
    cells = tuple(sorted(ruled) or board.places())
    listed = [layer for layer in layers if layer.kind.support.form == ITEM]
    stamps = [stamp for layer in layers if layer not in listed for stamp in layer_stamps(layer, problem)]
    stamps += empty_stamps(layers, cells, board, view.whole)
    notes = [list_note(layer, view, board) for layer in listed if not layer.kind.answer]
    if declared_styles(problem.composition).has_logic:
        derived = _derived(problem, view, layers, budget or Budget())
        stamps += derived.stamps
        for label, items in derived.cards.items():
            cards = tuple(card_of(items[index]) for index in sorted(items))
            notes.append(Note(label, cards, brief=len(cards) == 1 and len(cards[0].marks) == 1))
    notes += dict.fromkeys(parameter_notes(problem))
    notes += [*(list_note(layer, view, board) for layer in listed if layer.kind.answer), legend(layers, board)]
    marks = _board_marks(problem, view, layers, stamps, cells) if board.rows else ()
    if view.guides and marks:
        marks += tuple(guide_marks(view.guides, marks, board))
    return Sheet(board, cells, marks, tuple(note for note in notes if note.cards))


def _derived(problem: Problem, view: View, layers: list[Shown], budget: Budget) -> "Derived":
    from gridrules.engine.pictures import drawn_atoms
    from gridrules.render.derived import derived_stamps

    answers = {layer.name: layer.entries for layer in layers if layer.kind.answer}
    atoms = drawn_atoms(problem, budget, declared_styles(problem.composition).rules, answers, view.whole)
    return derived_stamps(atoms, problem.composition, problem.board, view.solution is not None)


def _board_marks(
    problem: Problem, view: View, layers: list[Shown], stamps: list[Stamp], cells: tuple[Site, ...]
) -> tuple[Mark, ...]:
    board = problem.board
    written_in = any(
        kind.value.look in ("numbers", "letters") and not kind.ruling and "cell" in kind.places
        for kind in problem.answers.values()
    )
    placed = arranged(stamps, board, written_in)
    marks = [*ruling_marks(_ruling(problem, layers), cells, board), *highlight_marks(view.highlight, board)]
    marks += [mark for stamp in placed for mark in marks_of(stamp, board)]
    marks += _band_names(placed, problem)
    if any(mark.depth == WALL and mark.primitive == "outline" and not mark.size for mark in marks):
        # A solver's wall is narrower where a printed one may lie beneath, so that both show.
        marks = [mark._replace(style=mark.style._replace(width=0.04)) if mark.depth == CUT else mark for mark in marks]
    return tuple(with_contrast(sorted(marks, key=lambda mark: (mark.depth, _is_printed_line(mark)))))


def _is_printed_line(mark: Mark) -> bool:
    """A given piece of a line lies over the solver's."""
    return len(mark.sites) == 2 and mark.style.pen == "black" and mark.style.width > 0.1


def _ruling(problem: Problem, layers: list[Shown]) -> Glyph:
    declared = (glyph for glyph in declared_styles(problem.composition).board if not glyph.rule)
    wanted = sorted({layer.kind.ruling for layer in layers if layer.kind.ruling})
    return next(declared, None) or bundled_glyphs().get(wanted[-1] if wanted else "ruled")


def _band_names(stamps: list[Stamp], problem: Problem) -> Iterator[Mark]:
    """Where layers on one side could be mistaken for each other, each band has its layer's name at its end."""
    board = problem.board
    bands: dict[tuple[int, int], dict[str, Stamp]] = {}
    for stamp in stamps:
        if stamp.entry and stamp.entry.layer and len(stamp.sign.sites) == 1 and is_outside(stamp.sign.sites[0], board):
            bands.setdefault(outward(stamp.sign.sites[0], board), {})[stamp.entry.layer] = stamp
    for (right, down), layers in bands.items():
        are_alike = len({bool(problem.kind(name).value.number_form) for name in layers}) < len(layers)
        for name, stamp in layers.items() if are_alike and not (right and down) else ():
            x, y = board.point(stamp.sign.sites[0])
            at = (x + stamp.shift[0], board.rows + 0.25) if right else (board.cols + 0.15, y + stamp.shift[1])
            style, text = Style("dark", align="middle" if right else "left"), spoken(name.partition("-")[2] or name)
            yield Mark("text", (), (at,), style, TEXT, 0.26, text, "band-name", entry=stamp.entry)

"""Sentences about what a puzzle prints and no rule's text has explained, such as blocks and given cells."""

import re
from collections.abc import Iterator, Sequence

from gridrules.base.names import listed
from gridrules.board.board import Board
from gridrules.kinds.data import EMPTY, UNTOLD, parts_of
from gridrules.kinds.phrases import entries_noun, runs_between_cells
from gridrules.render.layers import Shown, undrawn_cells
from gridrules.render.paragraphs import Wording

_LINES = "loop|path|lines? through|track|string"
_DIRECTIONS = r"horizontal|diagonal|(straight|line) along (a|its) row"
_BOARDS = {
    "square": "The cells are squares.",
    "torus": "The board wraps around: its left side is joined to its right, and its top to its bottom.",
    "hex": "The cells are hexagons, so each has up to six neighbours.",
}


def remarks(wording: Wording, shown: Sequence[Shown], text: str) -> Iterator[str]:
    """`shown` are the layers of all the wording's puzzles, and `text` is what their rules say."""
    problem, board = wording.problem, wording.problem.board

    def is_said(pattern: str) -> bool:
        return re.search(pattern, text, re.IGNORECASE) is not None

    if board.rows and board.shape != problem.composition.shape:
        yield _BOARDS[board.shape]
    has_lines = any(map(runs_between_cells, problem.answers.values()))
    if has_lines and board.shape != "hex" and is_said(_LINES) and not is_said(_DIRECTIONS):
        yield "Lines run horizontally or vertically."
    has_blocks = any(each.board.blocks - undrawn_cells(each) for each in wording.problems)
    if has_blocks and not is_said("block|white cell|printed black"):
        yield "Cells that are printed black are no part of the board."
    if not is_said(r"\?|question") and any(_prints_untold_number(layer, board) for layer in shown):
        yield "A question mark stands for a number that is not told."
    printed = (layer for layer in shown if layer.kind.answer and layer.printed)
    given = [f"{layer.icon}s" if layer.icon else entries_noun(layer.name, layer.kind) for layer in printed]
    if given and not is_said("given|already"):
        yield f"Some {listed([*dict.fromkeys(given)])} may be printed already."
    if not is_said("a cross "):
        yield from _crosses(shown, [*problem.answers])


def _prints_untold_number(layer: Shown, board: Board) -> bool:
    """Some genres show a bare circle in place of the question mark."""
    untold = {slot: token for slot, token in layer.entries.items() if UNTOLD in map(str, parts_of(token))}
    if not (untold and layer.kind.value.number_form):
        return False
    stamps = (layer.stamp(sign, untold.get(sign.slot), board) for sign in layer.kind.signs(untold, board) if sign.slot)
    return bool(layer.glyph.rule) or any(stamp.value.shows for stamp in stamps)


def _crosses(shown: Sequence[Shown], answers: Sequence[str]) -> Iterator[str]:
    crossed = [layer for layer in shown if layer.barred and EMPTY not in layer.choice.tokens]
    if crossed:
        yield "A cell with a cross stays white." if answers == ["black"] else "A cross marks a place that stays empty."
    for layer in crossed:
        rivals = {
            other.name for other in shown if other.kind.answer and other.kind.support.name == layer.kind.support.name
        }
        if any(rivals - {other.name for other in shown if slot in other.barred} for slot in layer.barred):
            yield "Words under a cross say what alone it forbids."
            return

"""Kakuro, whose URL leaves the top row and left column of blocks out of its size and lists their sums last."""

from gridrules.base.errors import InputError, located
from gridrules.formats.puzzlink.codes import EMPTY, UNKNOWN, natural, plain_runs
from gridrules.formats.puzzlink.puzzle import Puzzle
from gridrules.formats.puzzlink.reader import DIGITS, Reader

_SUMS = DIGITS[:20] + DIGITS[10:].upper()
_NO_SUM = "-"
_KEYS = ("clues.down", "clues.across")

# A block's token is its two sums as the URL spells them, down first.
_BARE = _NO_SUM * 2
_BLOCKS = plain_runs(
    DIGITS[20:],
    lambda reader: _BARE if reader.skip(".") else reader.take(_SUMS + _NO_SUM) + reader.take(_SUMS + _NO_SUM),
    lambda token: "." if token == _BARE else token,
)


def _inner(puzzle: Puzzle) -> list[int]:
    return [cell for cell in range(puzzle.cols, puzzle.area) if cell % puzzle.cols]


def _frame(puzzle: Puzzle) -> list[tuple[int, int]]:
    """The blocks along the top, then the left, each with its direction: 0 down, 1 across."""
    top, left = range(1, puzzle.cols), range(puzzle.cols, puzzle.area, puzzle.cols)
    return [(cell, 0) for cell in top] + [(cell, 1) for cell in left]


def _starts_run(cells: list[str], cell: int, across: int, cols: int) -> bool:
    after = cell + (1 if across else cols)
    return cells[cell] != EMPTY and after < len(cells) and cells[after] == EMPTY and not (across and after % cols == 0)


class Sums:
    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = "the sums"
        inner = _BLOCKS.read(reader, puzzle.area)
        puzzle.rows += 1
        puzzle.cols += 1
        cells = [_BARE] * puzzle.area
        for cell, token in zip(_inner(puzzle), inner, strict=True):
            cells[cell] = token
        for cell, across in _frame(puzzle):
            if _starts_run(cells, cell, across, puzzle.cols):
                cells[cell] = reader.take(_SUMS + _NO_SUM) * 2
        puzzle.put_layer("clues.blocks", [EMPTY if token == EMPTY else "#" for token in cells])
        for across, key in enumerate(_KEYS):
            # puzz.link ignores a sum that has no run. Its checker lets a 0 stand for any sum.
            sums = (
                _SUMS.find(token[across]) if _starts_run(cells, cell, across, puzzle.cols) else -1
                for cell, token in enumerate(cells)
            )
            puzzle.put_layer(key, [{-1: EMPTY, 0: UNKNOWN}.get(total, str(total)) for total in sums])

    def write(self, puzzle: Puzzle) -> str:
        cells = self._framed(self._take_cells(puzzle), puzzle)
        text = _BLOCKS.write([cells[cell] for cell in _inner(puzzle)], puzzle.place("clues.blocks"))
        for cell, across in _frame(puzzle):
            if _starts_run(cells, cell, across, puzzle.cols):
                text += cells[cell][across]
        puzzle.rows -= 1
        puzzle.cols -= 1
        return text

    @staticmethod
    def _take_cells(puzzle: Puzzle) -> list[str]:
        blocks = puzzle.take_layer("clues.blocks")
        sums = [[_NO_SUM, _NO_SUM] for _ in blocks]
        for across, key in enumerate(_KEYS):
            for cell, token in enumerate(puzzle.take_layer(key)):
                if token != EMPTY:
                    with located(puzzle.place(key)(cell)):
                        if not _starts_run(blocks, cell, across, puzzle.cols):
                            raise InputError("the URL holds a sum only on a block before a run")
                        sums[cell][across] = _SUMS[0 if token == UNKNOWN else natural(token, 45, least=1)]
        return [EMPTY if block == EMPTY else "".join(pair) for block, pair in zip(blocks, sums, strict=True)]

    @staticmethod
    def _framed(cells: list[str], puzzle: Puzzle) -> list[str]:
        """Add the top row or left column of blocks where the board lacks it."""
        rows = [cells[start : start + puzzle.cols] for start in range(0, puzzle.area, puzzle.cols)]
        if EMPTY in rows[0] or puzzle.rows == 1:
            rows.insert(0, [_BARE] * puzzle.cols)
        if any(row[0] == EMPTY for row in rows) or puzzle.cols == 1:
            rows = [[_BARE, *row] for row in rows]
        puzzle.rows, puzzle.cols = len(rows), len(rows[0])
        return [token for row in rows for token in row]

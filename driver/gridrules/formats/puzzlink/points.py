"""Fields for lists of positions."""

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.codes import EMPTY
from gridrules.formats.puzzlink.puzzle import Puzzle
from gridrules.formats.puzzlink.reader import DIGITS, Reader
from gridrules.formats.puzzlink.tokens import DOTS


class _Lattice:
    """Evenly spaced positions in reading order, from [first, first] to as far from the opposite corner."""

    def __init__(self, puzzle: Puzzle, first: float, step: float) -> None:
        self._first, self._step = first, step
        self._height, self._width = (int((side + 1 - 2 * first) / step + 1) for side in (puzzle.rows, puzzle.cols))
        self.size = self._height * self._width

    def position(self, index: int) -> list[float]:
        values = (self._first + self._step * steps for steps in divmod(index, self._width))
        return [value if value % 1 else int(value) for value in values]

    def take(self, key: str, puzzle: Puzzle) -> set[int]:
        indices: set[int] = set()
        for entry, position in enumerate(puzzle.take(key, [])):
            row, col = ((value - self._first) / self._step for value in position)
            if row % 1 or col % 1 or not (0 <= row < self._height and 0 <= col < self._width):
                raise InputError(f"{key}[{entry}]: the URL has no place at {quote(position)}")
            index = int(row * self._width + col)
            if index in indices:
                raise InputError(f"{key}[{entry}]: the URL cannot hold {quote(position)} twice")
            indices.add(index)
        return indices


class Centers:
    """Circles on centres, edges and corners."""

    key = "clues.centers"

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = self.key
        lattice = _Lattice(puzzle, 1, 0.5)
        dots = DOTS.read(reader, lattice.size)
        puzzle.entries[self.key] = [lattice.position(index) for index, dot in enumerate(dots) if dot != EMPTY]

    def write(self, puzzle: Puzzle) -> str:
        lattice = _Lattice(puzzle, 1, 0.5)
        marked = lattice.take(self.key, puzzle)
        return DOTS.write(["white" if index in marked else EMPTY for index in range(lattice.size)], lambda _: self.key)


class CornerDots:
    """Dots on inner corners, spelt as the gaps around them. A full stop adds 36 to a gap."""

    key = "clues.dots"

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = self.key
        if reader.sees("/"):
            return
        lattice = _Lattice(puzzle, 1.5, 1)
        dots = puzzle.entries[self.key] = []
        index = 0
        while True:
            if reader.skip("."):
                index += 36
            else:
                index += reader.number(36) + 1
                if index <= lattice.size:
                    dots.append(lattice.position(index - 1))
            if index >= lattice.size:
                return

    def write(self, puzzle: Puzzle) -> str:
        lattice = _Lattice(puzzle, 1.5, 1)
        marked = sorted(lattice.take(self.key, puzzle))
        gaps = [end - start - 1 for start, end in zip([-1, *marked], [*marked, lattice.size], strict=True)]
        text = "".join("." * (gap // 36) + DIGITS[gap % 36] for gap in gaps)
        return text.removesuffix("0") or "0"

"""The bank of pieces, which we hold as pentomino letters."""

from collections.abc import Iterable, Iterator

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.codes import BITS, EMPTY
from gridrules.formats.puzzlink.puzzle import Puzzle
from gridrules.formats.puzzlink.reader import DIGITS, Reader, spell

Shape = frozenset[tuple[int, int]]
_KEY = "params.pieces"
_PICTURES = {
    "F": "..# ### .#.",
    "I": "# # # # #",
    "L": ".# .# .# ##",
    "N": ".# .# ## #.",
    "P": ".# ## ##",
    "T": "..# ### ..#",
    "U": "## .# ##",
    "V": "..# ..# ###",
    "W": "..# .## ##.",
    "X": ".#. ### .#.",
    "Y": ".# .# ## .#",
    "Z": "..# ### #..",
}
_ALL = "".join(_PICTURES)


def _shape(cells: Iterable[tuple[int, int]]) -> Shape:
    listed = list(cells)
    top, left = (min((cell[axis] for cell in listed), default=0) for axis in (0, 1))
    return frozenset((row - top, col - left) for row, col in listed)


def _orientations(picture: str) -> Iterator[Shape]:
    cells = [(row, col) for row, line in enumerate(picture.split()) for col, char in enumerate(line) if char != EMPTY]
    for _ in range(4):
        cells = [(col, -row) for row, col in cells]
        yield _shape(cells)
        yield _shape((row, -col) for row, col in cells)


_LETTERS = {shape: letter for letter, picture in _PICTURES.items() for shape in _orientations(picture)}


def _read_piece(reader: Reader, number: int) -> str:
    reader.expect("/")
    width, height = reader.number(36), reader.number(36)
    bits: list[str] = []
    # Zeros at the end are left out.
    while len(bits) < width * height and reader.sees(DIGITS[:32]):
        bits += BITS.read(reader, BITS.per_char)
    shape = _shape(divmod(index, width) for index, bit in enumerate(bits[: width * height]) if bit != EMPTY)
    if shape not in _LETTERS:
        if len(bits) < width * height and not reader.peek():
            raise reader.unexpected()
        raise InputError(f"piece {number} is no pentomino, and our genre has no other pieces")
    return _LETTERS[shape]


def _write_piece(letter: str) -> str:
    if letter not in _PICTURES:
        raise InputError(f"{_KEY}: {quote(letter)} names no pentomino")
    lines = _PICTURES[letter].split()
    return spell(len(lines[0]), 36) + spell(len(lines), 36) + BITS.write("".join(lines), str).rstrip("0")


class Bank:
    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = "the pieces"
        reader.expect("/")
        if reader.skip("/"):
            if reader.take("ptdz") != "p":
                raise InputError("the pieces are no pentominoes, and our genre has no other pieces")
            return
        puzzle.entries[_KEY] = "".join(_read_piece(reader, index + 1) for index in range(reader.decimal()))

    def write(self, puzzle: Puzzle) -> str:
        letters = puzzle.take(_KEY, _ALL).upper()
        if sorted(letters) == sorted(_ALL):
            return "//p"
        return "/".join(["", str(len(letters)), *map(_write_piece, letters)])

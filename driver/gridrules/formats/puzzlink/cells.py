"""Fields that hold one token for each cell."""

from collections import Counter
from dataclasses import dataclass

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.codes import BITS, EMPTY, MAX_NUMBER, NUMBER_STARTS, NUMBERS, UNKNOWN, Code, natural
from gridrules.formats.puzzlink.puzzle import Puzzle
from gridrules.formats.puzzlink.reader import DIGITS, Reader
from gridrules.formats.puzzlink.tokens import HITORI, SMALL_NUMBERS


@dataclass(frozen=True)
class Layer:
    key: str
    code: Code = NUMBERS
    # For a layer that puzz.link leaves out when it is empty: the characters that it can start with.
    optional: str = ""

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        if not self.optional or reader.sees(self.optional):
            reader.section = self.key
            puzzle.put_layer(self.key, self.translate(self.code.read(reader, puzzle.area), puzzle))

    def translate(self, tokens: list[str], puzzle: Puzzle) -> list[str]:
        """Our tokens for those read."""
        return tokens

    def write(self, puzzle: Puzzle) -> str:
        tokens = puzzle.take_layer(self.key)
        if self.optional and set(tokens) == {EMPTY}:
            return ""
        return self.code.write(tokens, puzzle.place(self.key))


@dataclass(frozen=True)
class GivenDigits(Layer):
    key: str = "given.digits"
    fills_board: bool = True

    def translate(self, tokens: list[str], puzzle: Puzzle) -> list[str]:
        # A question mark says only that its cell has a digit.
        if UNKNOWN in tokens and not self.fills_board:
            where = puzzle.cell(tokens.index(UNKNOWN))
            raise InputError(f"the '?' at {where} asks for a digit without naming it, which `given` cannot say")
        return [EMPTY if token == UNKNOWN else token for token in tokens]


@dataclass(frozen=True)
class HitoriNumbers(Layer):
    key: str = "clues.numbers"
    code: Code = HITORI

    def translate(self, tokens: list[str], puzzle: Puzzle) -> list[str]:
        # Our Hitori has no blank cells; on puzz.link they mean the same as a question mark.
        return [UNKNOWN if token == EMPTY else token for token in tokens]


class Ends:
    """Numberlink's labels, which the URL holds as numbers."""

    key = "clues.ends"

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = self.key
        puzzle.put_layer(self.key, self._paired(NUMBERS.read(reader, puzzle.area), puzzle))

    def write(self, puzzle: Puzzle) -> str:
        tokens = self._paired(puzzle.take_layer(self.key), puzzle)
        labels = sorted(set(tokens) - {EMPTY, UNKNOWN})
        if not all(map(self._is_number, labels)):
            numbers = {label: str(number) for number, label in enumerate(labels, 1)}
            tokens = [numbers.get(token, token) for token in tokens]
        return NUMBERS.write(tokens, puzzle.place(self.key))

    @staticmethod
    def _is_number(label: str) -> bool:
        try:
            return str(natural(label, MAX_NUMBER)) == label
        except InputError:
            return False

    def _paired(self, tokens: list[str], puzzle: Puzzle) -> list[str]:
        for label, count in Counter(tokens).items():
            if label != EMPTY and count != 2:
                place = puzzle.place(self.key)(tokens.index(label))
                raise InputError(f"{place}: {quote(label)} must stand in 2 cells, not in {count}")
        return tokens


class NumberedBlocks:
    """Akari's blocks with their numbers. The question mark's spelling is the block without a number."""

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = "clues.blocks"
        tokens = SMALL_NUMBERS.read(reader, puzzle.area)
        puzzle.put_layer("clues.blocks", [EMPTY if token == EMPTY else "#" for token in tokens])
        puzzle.put_layer("clues.numbers", [EMPTY if token == UNKNOWN else token for token in tokens])

    def write(self, puzzle: Puzzle) -> str:
        tokens, place = puzzle.take_layer("clues.numbers"), puzzle.place("clues.numbers")
        for index, block in enumerate(puzzle.take_layer("clues.blocks")):
            if block == EMPTY and tokens[index] != EMPTY:
                raise InputError(f"{place(index)}: the URL holds numbers only on blocks")
            if block != EMPTY and tokens[index] == EMPTY:
                tokens[index] = UNKNOWN
        return SMALL_NUMBERS.write(tokens, place)


@dataclass(frozen=True)
class Unsupported:
    """Bits that puzz.link appends for a feature that our genre lacks."""

    feature: str
    bits_per_cell: int = 1

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        # puzz.link reads even a fragment of them, so a fragment is not stray text.
        for _ in range(self.bits_per_cell * len(range(0, puzzle.area, BITS.per_char))):
            if not reader.skip("0"):
                if reader.sees(DIGITS[:32]):
                    raise InputError(f"the text after the clues stands for {self.feature}, which our genre lacks")
                return

    def write(self, puzzle: Puzzle) -> str:
        return ""


BLOCKS = Layer("clues.blocks", BITS, optional=DIGITS[:32])
HOLES = Unsupported("cells cut out of the board")
DRAWN_BORDERS = Unsupported("borders drawn in advance", bits_per_cell=2)
OPTIONAL_DIGITS = GivenDigits(optional=NUMBER_STARTS)
OPTIONAL_SPARSE_DIGITS = GivenDigits(optional=NUMBER_STARTS, fills_board=False)

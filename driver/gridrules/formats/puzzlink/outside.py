"""Fields for the clues outside the board, and for parameters."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from gridrules.base.errors import InputError, located
from gridrules.formats.puzzlink.codes import EMPTY, GAPS, UNKNOWN, natural, plain_runs, read_number, write_number
from gridrules.formats.puzzlink.puzzle import Puzzle
from gridrules.formats.puzzlink.reader import Reader

# puzz.link writes larger numbers outside the board too, but cannot read them back.
_CODE = plain_runs(GAPS, read_number, partial(write_number, most=255))
_OPPOSITE = {"top": "bottom", "left": "right"}


def _lines(side: str, puzzle: Puzzle) -> tuple[int, int]:
    """How many lines a side has, and their length."""
    return (puzzle.cols, puzzle.rows) if side in ("top", "bottom") else (puzzle.rows, puzzle.cols)


def _value(token: str) -> int | str | None:
    return None if token == EMPTY else token if token == UNKNOWN else int(token)


@dataclass(frozen=True)
class _Outside:
    """One list of tokens for all sides, with the same number of slots for each line of a side."""

    sides: tuple[str, ...] = ("top", "left")

    def slots(self, length: int) -> int:
        return 1

    def clue(self, tokens: list[str]) -> Any:
        return _value(tokens[0])

    def tokens(self, clue: Any) -> list[str]:
        return [] if clue is None else [str(clue)]

    def take(self, side: str, puzzle: Puzzle) -> list[Any]:
        return list(puzzle.take(f"clues.{side}", []) or [None] * _lines(side, puzzle)[0])

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = "the outside clues"
        shapes = [(side, *_lines(side, puzzle)) for side in self.sides]
        tokens = iter(_CODE.read(reader, sum(count * self.slots(length) for _, count, length in shapes)))
        for side, count, length in shapes:
            clues = puzzle.entries[f"clues.{side}"] = []
            for line in range(count):
                with located(f"clues.{side}[{line}]"):
                    clues.append(self.clue([next(tokens) for _ in range(self.slots(length))]))

    def write(self, puzzle: Puzzle) -> str:
        tokens, places = [], []
        for side in self.sides:
            slots = self.slots(_lines(side, puzzle)[1])
            for line, clue in enumerate(self.take(side, puzzle)):
                place = f"clues.{side}[{line}]"
                with located(place):
                    used = self.tokens(clue)
                    if len(used) > slots:
                        raise InputError(f"the URL has room for {slots} numbers on this line, not {len(used)}")
                tokens += used + [EMPTY] * (slots - len(used))
                places += [place] * slots
        return _CODE.write(tokens, places.__getitem__)


@dataclass(frozen=True)
class Sides(_Outside):
    """A number for each line."""

    # Whether a clue means the same from the opposite side, for which the URL has no place.
    folds: bool = False

    def take(self, side: str, puzzle: Puzzle) -> list[Any]:
        clues = super().take(side, puzzle)
        for line, other in enumerate(super().take(_OPPOSITE[side], puzzle) if self.folds else []):
            if clues[line] is None or (clues[line] == UNKNOWN and other is not None):
                clues[line] = other
            elif other not in (None, UNKNOWN, clues[line]):
                raise InputError(f"clues.{_OPPOSITE[side]}[{line}]: the URL holds one clue for each line")
        return clues


@dataclass(frozen=True)
class Sequences(_Outside):
    """A list for each line, spelt from the board outward."""

    # What a line without numbers means on puzz.link: no clue, or no group.
    blank_is_free: bool = False
    holds_unknown: bool = False

    def slots(self, length: int) -> int:
        return (length + 1) // 2

    def clue(self, tokens: list[str]) -> Any:
        used = self._checked([token for token in reversed(tokens) if token != EMPTY])
        if not used and self.blank_is_free:
            return None
        return [_value(token) for token in used]

    def tokens(self, clue: Any) -> list[str]:
        if clue is None and not self.blank_is_free:
            raise InputError("the line needs a clue, since puzz.link reads a line without numbers as empty")
        if clue == [] and self.blank_is_free:
            raise InputError("the URL cannot say that a line is empty; puzz.link reads it as having no clue")
        return self._checked([str(entry) for entry in reversed(clue or [])])

    def _checked(self, tokens: list[str]) -> list[str]:
        if tokens == ["0"] and not self.blank_is_free:
            return []
        if "0" in tokens or (UNKNOWN in tokens and not self.holds_unknown):
            raise InputError(f"puzz.link accepts no answer to a line with {'0' if '0' in tokens else UNKNOWN!r}")
        return tokens


@dataclass(frozen=True)
class Param:
    """A parameter that stands between slashes."""

    key: str
    default: int

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = self.key
        puzzle.entries[self.key] = reader.decimal()
        reader.expect("/")

    def write(self, puzzle: Puzzle) -> str:
        with located(self.key):
            return f"{natural(str(puzzle.take(self.key, self.default)), 10**9 - 1)}/"


@dataclass(frozen=True)
class FixedParam:
    """A parameter of which puzz.link knows one value. It takes no text."""

    key: str
    value: int

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        pass

    def write(self, puzzle: Puzzle) -> str:
        if puzzle.take(self.key, self.value) != self.value:
            raise InputError(f"{self.key}: puzz.link's rules are those of {self.value}")
        return ""

"""The ways in which a URL spells a list of tokens: as values and gaps, or packed several to a character."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Protocol

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.reader import DIGITS, Reader, spell

EMPTY = "."
UNKNOWN = "?"
Place = Callable[[int], str]


class Code(Protocol):
    def read(self, reader: Reader, count: int) -> list[str]: ...

    def write(self, tokens: Sequence[str], place: Place) -> str:
        """`place` names the token with a given index, for messages."""


def natural(token: str, most: int, least: int = 0) -> int:
    if not re.fullmatch("[0-9]{1,9}", token) or not least <= int(token) <= most:
        raise InputError(f"the URL holds numbers from {least} to {most} here, not {quote(token)}")
    return int(token)


@dataclass(frozen=True)
class Runs:
    """Values in order, with one character for each stretch of empty places."""

    gaps: str  # the characters for 1, 2, ... empty places
    # A value's spelling may also cover some of the empty places after it: these two give and take their number.
    read_value: Callable[[Reader], tuple[str, int]]
    write_value: Callable[[str, int], tuple[str, int]]
    overhang: int = 0  # how many places beyond the last one puzz.link lets a value cover

    def read(self, reader: Reader, count: int) -> list[str]:
        tokens: list[str] = []
        while len(tokens) < count:
            if reader.sees(self.gaps):
                gap = self.gaps.index(reader.take(self.gaps)) + 1
            else:
                token, gap = self.read_value(reader)
                tokens.append(token)
            tokens += [EMPTY] * gap
        return tokens[:count]

    def write(self, tokens: Sequence[str], place: Place) -> str:
        filled = [index for index, token in enumerate(tokens) if token != EMPTY]
        ends = [*filled, len(tokens)]
        parts = [self._gap(ends[0])]
        for index, end in zip(filled, ends[1:], strict=True):
            gap = end - index - 1
            try:
                text, covered = self.write_value(tokens[index], gap + self.overhang * (end == len(tokens)))
            except InputError as error:
                raise InputError(f"{place(index)}: {error}") from None
            parts += [text, self._gap(max(gap - covered, 0))]
        return "".join(parts)

    def _gap(self, length: int) -> str:
        whole, rest = divmod(length, len(self.gaps))
        return self.gaps[-1] * whole + (self.gaps[rest - 1] if rest else "")


def plain_runs(gaps: str, read: Callable[[Reader], str], write: Callable[[str], str]) -> Runs:
    """Runs in which a value covers just its own place."""
    return Runs(gaps, lambda reader: (read(reader), 0), lambda token, _: (write(token), 0))


def table_runs(gaps: str, spellings: Mapping[str, Sequence[str]], overhang: int = 0) -> Runs:
    """Runs from each token's spellings, of one or two characters, for 0, 1, ... empty places after it."""
    meanings = {text: (token, gap) for token, texts in spellings.items() for gap, text in enumerate(texts)}
    prefixes = "".join({text[0] for text in meanings if len(text) == 2})

    def read(reader: Reader) -> tuple[str, int]:
        text = reader.take(prefixes) if reader.sees(prefixes) else ""
        text += reader.peek()
        if text not in meanings or not reader.peek():
            raise reader.unexpected()
        reader.skip(text[-1])
        return meanings[text]

    def write(token: str, gap: int) -> tuple[str, int]:
        if token not in spellings:
            raise InputError(f"the URL has no way to write {quote(token)}")
        covered = min(gap, len(spellings[token]) - 1)
        return spellings[token][covered], covered

    return Runs(gaps, read, write, overhang)


@dataclass(frozen=True)
class Packed:
    """A fixed number of tokens to each character, as its digits."""

    tokens: tuple[str, ...]
    per_char: int

    def read(self, reader: Reader, count: int) -> list[str]:
        groups = list(product(self.tokens, repeat=self.per_char))
        return [token for _ in range(0, count, self.per_char) for token in groups[reader.number(len(groups))]][:count]

    def write(self, tokens: Sequence[str], place: Place) -> str:
        for index, token in enumerate(tokens):
            if token not in self.tokens:
                raise InputError(f"{place(index)}: the URL has no way to write {quote(token)}")
        chars = dict(zip(product(self.tokens, repeat=self.per_char), DIGITS, strict=False))
        padded = (*tokens, *[EMPTY] * self.per_char)
        return "".join(chars[padded[start : start + self.per_char]] for start in range(0, len(tokens), self.per_char))


# A hexadecimal number's prefix, its digits, and what is added to them. The first that fits is written.
_HEX_FORMS = {"": (1, 0), "-": (2, 0), "+": (3, 0), "=": (3, 4096), "@": (3, 8192), "*": (4, 12240), "$": (5, 77776)}
_HEX_PREFIXES = "".join(_HEX_FORMS) + "%"
MAX_NUMBER = 77776 + 16**5 - 1
GAPS = DIGITS[16:]
NUMBER_STARTS = DIGITS + _HEX_PREFIXES + "."


def read_number(reader: Reader) -> str:
    if reader.skip("."):
        return UNKNOWN
    prefix = reader.take(_HEX_PREFIXES) if reader.sees(_HEX_PREFIXES) else ""
    width, offset = _HEX_FORMS[prefix.replace("%", "@")]  # older URLs have % for @
    return str(reader.number(16, width) + offset)


def write_number(token: str, most: int = MAX_NUMBER) -> str:
    if token == UNKNOWN:
        return "."
    number = natural(token, most)
    return next(
        prefix + spell(number - offset, 16, width)
        for prefix, (width, offset) in _HEX_FORMS.items()
        if number < offset + 16**width and (prefix != "@" or number < _HEX_FORMS["*"][1])  # the two ranges overlap
    )


NUMBERS = plain_runs(GAPS, read_number, write_number)
BITS = Packed((EMPTY, "#"), 5)

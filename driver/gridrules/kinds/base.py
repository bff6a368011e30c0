"""What every kind of layer or parameter can do.

Between JSON and atoms a layer is a dict of *entries*: slot (a cell, an outside position, an index) to token.
"""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import is_name, normal_name
from gridrules.board.board import Board

Entries = dict[Any, Any]
Args = tuple[int | str, ...]
Shapes = Mapping[int, tuple[str, ...]]

NUMBER_SCHEMA: Json = {"type": ["integer", "string"]}
_INTEGER = re.compile(r"[+-]?[0-9]+")
_RANGE = re.compile(r"(-?[0-9]{1,7})?\.\.(-?[0-9]{1,7})?")


class Kind(ABC):
    """`shapes` gives the argument types of the kind's predicate at each arity."""

    name: ClassVar[str]
    shapes: Shapes
    # Arity 1 follows from these arguments of arity 2 wherever nothing else defines it.
    occupied: ClassVar[tuple[int, ...]] = ()
    switches: ClassVar[tuple[str, ...]] = ()
    takes_range: ClassVar[bool] = False
    takes_words: ClassVar[bool] = False
    square_only: ClassVar[bool] = False
    needs_board: ClassVar[bool] = True
    default_low: ClassVar[int] = 0

    def __init__(self, options: Sequence[str] = (), layer: str = "") -> None:
        self.options = tuple(options)
        self.layer = layer
        self.low, self.high = self.default_low, MAX_NUMBER
        self.words: tuple[str, ...] = ()
        for option in options:
            if self.takes_range and (bounds := _RANGE.fullmatch(option)):
                self.low = max(int(bounds[1] or -MAX_NUMBER), -MAX_NUMBER)
                self.high = min(int(bounds[2] or MAX_NUMBER), MAX_NUMBER)
            elif option in self.switches:
                continue
            elif self.takes_words and is_name(option):
                self.words += (option,)
            else:
                raise InputError(f"the kind '{self.name}' has no option {quote(option)}" + self._hint(option))
        if self.takes_words and not self.words:
            raise InputError(f"the kind '{self.name}' needs its values listed after it, in lower case")

    def _hint(self, option: str) -> str:
        return suggestion(option, [*self.switches, *(["LOW..HIGH"] if self.takes_range else [])])

    def __str__(self) -> str:
        return " ".join((self.name, *self.options))

    def number(self, value: Json) -> int:
        return integer(value, self.low, self.high)

    def word(self, token: Json) -> str:
        if not isinstance(token, str) or (name := normal_name(token)) not in self.words:
            raise InputError(f"unknown token {quote(token)}" + suggestion(str(token), self.words))
        return name


class DataKind(Kind):
    """A kind whose values stand in an instance."""

    @abstractmethod
    def schema(self) -> Json: ...

    @abstractmethod
    def read(self, data: Json, board: Board) -> Entries:
        """The entries of a value that has passed the schema."""

    @abstractmethod
    def write(self, entries: Entries, board: Board) -> Json: ...

    @abstractmethod
    def atoms(self, slot: Any, token: Any) -> Iterable[Args]: ...

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        for slot, token in entries.items():
            yield from self.atoms(slot, token)

    def locate(self, slot: Any, board: Board) -> Json:
        """How results name one entry."""
        return {"index": slot}


def integer(value: Json, low: int = 0, high: int = MAX_NUMBER) -> int:
    if isinstance(value, str) and _INTEGER.fullmatch(text := value.strip()):
        number = int(text) if len(text) < 30 else MAX_NUMBER + 1
    elif type(value) is int or (isinstance(value, float) and value.is_integer()):
        number = int(value)
    else:
        raise InputError(f"{quote(value)} is not a whole number")
    if abs(number) > MAX_NUMBER:
        raise InputError(f"{quote(value)} is too large: numbers are limited to {MAX_NUMBER}")
    if not low <= number <= high:
        raise InputError(f"{number} is too small: the least is {low}" if number < low else _too_large(number, high))
    return number


def _too_large(number: int, high: int) -> str:
    return f"{number} is too large: the most is {high}"


def letters(text: str) -> str:
    """The text in upper case, one character for each letter."""
    composed = unicodedata.normalize("NFC", text.strip())
    for char in composed:
        if char in ".?" or unicodedata.category(char)[0] in "CZM":
            raise InputError(f"{quote(char)} in {quote(text)} cannot be a letter")
    if not composed:
        raise InputError("it has no letter")
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in composed.replace("ẞ", "ß"))


def letter(token: str) -> str:
    if len(found := letters(token)) != 1:
        raise InputError(f"{quote(token)} is not one letter")
    return found


def string_term(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def term_string(term: int | str) -> str:
    if not isinstance(term, str) or not term.startswith('"'):
        raise InputError(f"{term} is not a letter in double quotes")
    return re.sub(r"\\(.)", r"\1", term[1:-1])

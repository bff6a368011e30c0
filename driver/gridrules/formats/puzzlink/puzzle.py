"""An instance with flat layers, as the fields of a URL fill it or use it up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from gridrules.base.errors import InputError, printable
from gridrules.formats.puzzlink.codes import EMPTY, Place
from gridrules.formats.puzzlink.reader import Reader

_SECTIONS = ("params", "clues", "given")


def rows_of(tokens: Sequence[str], cols: int) -> list[str]:
    return [" ".join(tokens[start : start + cols]) for start in range(0, len(tokens), cols)]


def tokens_of(layer: Sequence[str]) -> list[str]:
    return [token for row in layer for token in row.split()]


def _says_something(value: object) -> bool:
    """False for a layer of dots and for a list of nulls."""
    if not isinstance(value, list):
        return value is not None
    return any(entry.strip(". ") if isinstance(entry, str) else entry is not None for entry in value)


@dataclass
class Puzzle:
    """Entries go by names such as `clues.numbers`. Export takes them out, so that what it cannot hold is left over."""

    rows: int
    cols: int
    entries: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, instance: Mapping[str, Any]) -> "Puzzle":
        entries = {f"{part}.{name}": value for part in _SECTIONS for name, value in (instance.get(part) or {}).items()}
        return cls(instance["rows"], instance["cols"], entries)

    def instance(self, genre: str) -> dict[str, Any]:
        instance: dict[str, Any] = {"genre": genre, "rows": self.rows, "cols": self.cols}
        for key, value in self.entries.items():
            if _says_something(value):
                part, name = key.split(".")
                instance.setdefault(part, {})[name] = value
        return instance

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def cell(self, index: int) -> str:
        return f"[{index // self.cols + 1}, {index % self.cols + 1}]"

    def place(self, key: str) -> Place:
        return lambda index: f"{key} at {self.cell(index)}"

    def put_layer(self, key: str, tokens: Sequence[str]) -> None:
        self.entries[key] = rows_of(tokens, self.cols)

    def take(self, key: str, default: Any) -> Any:
        value = self.entries.pop(key, None)
        return default if value is None else value

    def take_layer(self, key: str) -> list[str]:
        return tokens_of(self.take(key, [])) or [EMPTY] * self.area

    def require_used_up(self) -> None:
        for key, value in self.entries.items():
            if _says_something(value):
                raise InputError(f"{printable(key)}: the URL has no place for it")


class Field(Protocol):
    """One stretch of a URL's body."""

    def read(self, reader: Reader, puzzle: Puzzle) -> None: ...

    def write(self, puzzle: Puzzle) -> str: ...

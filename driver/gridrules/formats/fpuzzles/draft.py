"""An instance that grows key by key."""

from dataclasses import dataclass, field

from gridrules.base.errors import InputError
from gridrules.base.json_text import Json

Position = tuple[float, float]


@dataclass
class Draft:
    """`rules` has each entry by a name of its own. `caveats` say what a verdict does not cover."""

    size: int
    rules: dict[str, dict[str, Json]] = field(default_factory=dict)
    clues: dict[str, list[Json]] = field(default_factory=dict)
    caveats: list[str] = field(default_factory=list)
    _values: dict[tuple[str, Position], Json] = field(default_factory=dict)

    def use(self, rule: str) -> dict[str, Json]:
        return self.rules.setdefault(rule, {"rule": rule})

    def use_again(self, rule: str, layers: tuple[str, ...], turn: int) -> list[str]:
        """The layers of a rule's use in this turn, from 0. Clues that one layer cannot hold together take turns."""
        if not turn:
            self.use(rule)
            return list(layers)
        renamed = {layer: f"{layer}-{turn + 1}" for layer in layers}
        self.rules.setdefault(f"{rule} {turn}", {"rule": rule, "layers": renamed})
        return list(renamed.values())

    def add_cells(self, layer: str, cells: list[tuple[int, int]], value: Json = None) -> None:
        """A set or a path. One that is there already says nothing new."""
        entry = {"cells": [list(cell) for cell in cells]} | ({} if value is None else {"value": value})
        if entry not in self.clues.setdefault(layer, []):
            self.clues[layer].append(entry)

    def has_room(self, layer: str, at: Position, value: Json) -> bool:
        return bool(self._values.get((layer, at), value) == value)

    def claim(self, layer: str, at: Position, value: Json) -> bool:
        """Take a place for a value, and tell whether it was free."""
        if not self.has_room(layer, at, value):
            raise InputError("an earlier entry at the same place has another value")
        is_new = (layer, at) not in self._values
        self._values[layer, at] = value
        return is_new

    def put(self, layer: str, at: Position, value: Json = None) -> None:
        if self.claim(layer, at, value):
            self.clues.setdefault(layer, []).append({"at": list(at)} | ({} if value is None else {"value": value}))

    def put_beside(self, layer: str, line: int, value: int) -> None:
        if self.claim(layer, (0, line), value):
            self.clues.setdefault(layer, [None] * self.size)[line - 1] = value

    def warn(self, caveat: str) -> None:
        if caveat not in self.caveats:
            self.caveats.append(caveat)

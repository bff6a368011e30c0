"""Read the words of a `%@ setter` line."""

import re
from dataclasses import dataclass, replace

from gridrules.base.errors import RuleError, quote, suggestion
from gridrules.language.model import LayerLine

_SWITCHES = ("keep", "hide", "none", "given", "rectangles", "one-a-row", "cover", "diagonal")
_SHARE = re.compile(r"([0-9]{1,2}|100)%")
_RANGE = re.compile(r"(cells=)?(-?[0-9]{1,4})\.\.(-?[0-9]{1,4})")


@dataclass(frozen=True)
class Hint:
    """`share` is how much of a layer to fill, and `values` the numbers, or sizes of regions, to choose from.

    `sizes` count the cells of a set, a path, a link or a shape.
    """

    share: float | None = None
    values: range | None = None
    sizes: range | None = None
    switches: frozenset[str] = frozenset()

    def has(self, switch: str) -> bool:
        return switch in self.switches


def read_hint(line: LayerLine, place: str) -> Hint:
    if not line.words:
        raise RuleError(f"{place}: write `%@ setter LAYER: WORDS`, not {quote(', '.join(line.layers))}")
    hint = Hint()
    for word in line.words:
        bounds = _RANGE.fullmatch(word)
        numbers = range(int(bounds[2]), int(bounds[3]) + 1) if bounds else range(0)
        if share := _SHARE.fullmatch(word):
            hint = replace(hint, share=int(share[1]) / 100)
        elif bounds and numbers and not bounds[1]:
            hint = replace(hint, values=numbers)
        elif numbers and numbers[0] > 0:
            hint = replace(hint, sizes=numbers)
        elif word in _SWITCHES:
            hint = replace(hint, switches=hint.switches | {word})
        else:
            known = suggestion(word, [*_SWITCHES, "20%", "1..9", "cells=2..4"])
            raise RuleError(f"{place}: `%@ setter` does not know {quote(word)}{known}")
    return hint

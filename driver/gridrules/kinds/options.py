"""The words that follow a kind's name in a declaration."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import is_name, narrow, normal_name
from gridrules.kinds.terms import integer

# The option of a clue layer that is only drawn.
DECORATION = "decoration"
_RANGE = re.compile(r"(-?[0-9]{1,7})?\.\.(-?[0-9]{1,7})?")


@dataclass(frozen=True)
class Grammar:
    """Which options a kind takes. It takes a range if `low`, the least number without one, is set."""

    switches: tuple[str, ...] = ()
    low: int | None = None
    words: bool = False


@dataclass(frozen=True)
class Options:
    switches: frozenset[str] = frozenset()
    low: int = 0
    high: int = MAX_NUMBER
    words: tuple[str, ...] = ()

    @classmethod
    def parse(cls, written: Sequence[str], grammar: Grammar, kind: str) -> "Options":
        options = cls(low=grammar.low or 0)
        for option in written:
            if grammar.low is not None and (bounds := _RANGE.fullmatch(option)):
                low, high = int(bounds[1] or -MAX_NUMBER), int(bounds[2] or MAX_NUMBER)
                options = replace(options, low=max(low, -MAX_NUMBER), high=min(high, MAX_NUMBER))
            elif option in grammar.switches:
                options = replace(options, switches=options.switches | {option})
            elif grammar.words and is_name(option):
                options = replace(options, words=(*options.words, option))
            else:
                known = grammar.switches if grammar.low is None else (*grammar.switches, "LOW..HIGH")
                raise InputError(f"the kind '{kind}' has no option {quote(option)}" + suggestion(option, known))
        if grammar.words and not options.words:
            raise InputError(f"the kind '{kind}' needs its values listed after it, in lower case")
        return options

    def has(self, switch: str) -> bool:
        return switch in self.switches

    def number(self, value: Json) -> int:
        return integer(value, self.low, self.high)

    def word(self, token: Json) -> str:
        if not isinstance(token, str) or (name := normal_name(narrow(token))) not in self.words:
            raise InputError(f"unknown token {quote(token)}" + suggestion(str(token), self.words))
        return name

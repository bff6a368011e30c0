"""What the generator may choose for a layer, as the facts that encodings/setter/open-clues.lp reads."""

from dataclasses import dataclass, field
from random import Random

from gridrules.board.board import Board
from gridrules.kinds.data import Args, Term

# A predicate, and its arguments after the layer's name.
Fact = tuple[str, Args]


@dataclass(frozen=True)
class Wanted:
    """What a rule file asks for. `values` are numbers, or the sizes of regions; `sizes` count the cells of an entry."""

    board: Board
    random: Random
    values: range | None = None
    sizes: range | None = None
    switches: frozenset[str] = frozenset()


@dataclass
class Offer:
    """`preferred` are atoms that make a good start, which the solver may then bend."""

    facts: list[Fact] = field(default_factory=list)
    preferred: set[Args] = field(default_factory=set)

    def add(self, predicate: str, *args: Term) -> None:
        self.facts.append((predicate, args))

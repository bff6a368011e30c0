"""What a layer is made of between JSON and atoms: entries, each a token in a slot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from gridrules.board.sites import Site

# The tokens of a hidden value, of a slot that `given` keeps empty, and of a mark.
UNTOLD, EMPTY, MARK = "?", "x", "#"


class Item(NamedTuple):
    """The slot of an entry that has several sites or none. In a list, `name` counts from 1."""

    name: int | str
    sites: tuple[Site, ...] = ()


class Pointer(NamedTuple):
    number: int | str
    way: str


class WordSum(NamedTuple):
    word: str
    total: int


class Drawing(NamedTuple):
    """A small grid of its own, such as a piece. Each of `cells` has a mark, a letter, or the exits of a line."""

    rows: int
    cols: int
    cells: tuple[tuple[Site, str], ...]


Slot = Site | Item
Token = int | str | tuple[int | str, ...] | Pointer | WordSum | Drawing
Entries = dict[Slot, Token]
# A term is a number, or any other term as clingo prints it.
Term = int | str
Args = tuple[Term, ...]
# The sort of each argument of a predicate, such as `cell` or `number`, at each arity.
Shapes = Mapping[int, tuple[str, ...]]


class Presence(NamedTuple):
    """How "there is an entry here" follows from the atoms of the arity `source`, by each pick of arguments."""

    source: int
    picks: tuple[tuple[int, ...], ...]

    @property
    def arity(self) -> int:
        return len(self.picks[0])


@dataclass(frozen=True)
class Pins:
    """Atoms that hold, atoms that do not, and the keys of slots that have no atom but those in `true`."""

    true: tuple[Args, ...] = ()
    false: tuple[Args, ...] = ()
    closed: tuple[Args, ...] = ()

    @classmethod
    def of_all(cls, each: Sequence["Pins"]) -> "Pins":
        return cls(
            tuple(args for pins in each for args in pins.true),
            tuple(args for pins in each for args in pins.false),
            tuple(args for pins in each for args in pins.closed),
        )


@dataclass(frozen=True)
class Flaw:
    """A way in which tokens fail to be a layer of their kind."""

    rule: str
    sentence: str
    cells: tuple[Site, ...]


class Bridge(NamedTuple):
    """A layer's atoms as a file of encodings/ knows them: `predicate(Layer,Key,Tail)`, with two tuples.

    `key` and `tail` are the tuples' lengths. In the layer's own atom, the terms `between` stand between the two.
    """

    predicate: str
    key: int
    tail: int
    between: Args = ()

    @property
    def is_value(self) -> bool:
        return self.predicate == "_clue"


def site_of(slot: Slot) -> Site:
    assert isinstance(slot, Site)
    return slot


def item_of(slot: Slot) -> Item:
    assert isinstance(slot, Item)
    return slot


def parts_of(token: Token) -> tuple[int | str, ...]:
    """The members of a token that has several, or else the token alone."""
    return cast(tuple[int | str, ...], token) if isinstance(token, tuple) else (token,)

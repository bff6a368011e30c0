"""What every support can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar

from gridrules.base.errors import InputError, located
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import EMPTY, Args, Entries, Shapes, Slot, Token
from gridrules.kinds.offers import Wanted
from gridrules.kinds.options import Options
from gridrules.kinds.signs import (
    SITE,
    Content,
    Sign,
)
from gridrules.kinds.values.value import Reading, Value


class Support(ABC):
    """In an atom, the first arguments name the slot. They are its *key*."""

    name: ClassVar[str]
    # The sorts of the key's arguments.
    key: tuple[str, ...]
    # The sorts of the tails that tell a slot's cells, by their length.
    member_tails: ClassVar[Shapes] = {}
    member_tag: ClassVar[str | None] = None
    switches: ClassVar[tuple[str, ...]] = ()
    needs: tuple[str, ...] = ()
    needs_board: ClassVar[bool] = True
    side: str | None = None
    # Whether a clue must stand on a block, or must not. None where blocks do not matter.
    on_blocks: bool | None = None
    # An entry has an atom without a tail, which says that it is there.
    announced: ClassVar[bool] = True
    # Rules may rely on the numbers of its entries, so none can be switched off alone.
    numbered: ClassVar[bool] = False
    # The generator cannot choose its slots; a template or a `setter` section supplies them.
    supplied: ClassVar[bool] = False
    # How the sites of a slot belong together in a picture.
    form: ClassVar[str] = SITE
    # What a note under the board calls its items, if not by the layer's name.
    title: ClassVar[str | None] = None
    # The glyphs of a layer that declares none, for marks and for other values. Each layer takes the first that is free.
    mark_glyphs: ClassVar[tuple[str, ...]] = ("black-dot", "white-dot", "grey-dot", "bar", "plus", "black-diamond")
    value_glyphs: ClassVar[tuple[str, ...]] = ("plain", "squared", "circled", "grey-circle", "black-circle", "diamond")

    def __init__(self, options: Options, layer: str, answer: bool) -> None:
        self.options, self.answer = options, answer

    @abstractmethod
    def schema(self, value: Value) -> Json: ...

    @abstractmethod
    def read(self, data: Json, reading: Reading) -> Entries:
        """The entries of JSON that has passed the schema."""

    @abstractmethod
    def write(self, entries: Entries, value: Value, board: Board) -> Json: ...

    @abstractmethod
    def write_entry(self, slot: Slot, token: Token, value: Value, board: Board) -> Json:
        """One entry as it stands in the layer's JSON."""

    @abstractmethod
    def key_of(self, slot: Slot, board: Board) -> Args: ...

    @abstractmethod
    def slot_of(self, key: Args, members: list[Args], board: Board) -> Slot:
        """Raises InputError if there is no such slot."""

    def members(self, slot: Slot) -> list[Args]:
        """The tails that tell the slot's cells."""
        return []

    def sites(self, slot: Slot) -> tuple[Site, ...]:
        return (slot,) if isinstance(slot, Site) else slot.sites

    def atom_site(self, args: Args, board: Board) -> Site | None:
        """Where an atom stands, if it says so itself."""
        return None

    def slots(self, board: Board) -> list[Slot]:
        """All of them, or none if there are too many to list."""
        return []

    def candidates(self, wanted: Wanted) -> list[Slot]:
        """The slots for the generator to try."""
        return self.slots(wanted.board)

    def most(self, wanted: Wanted) -> int:
        """The greatest number that the generator tries here unasked."""
        return max(8, wanted.board.rows + wanted.board.cols - 1)

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        """How results name one entry."""
        return {"at": slot.position} if isinstance(slot, Site) else {"index": list(entries).index(slot)}

    def describe(self, slot: Slot, board: Board) -> str:
        return slot.describe() if isinstance(slot, Site) else f"entry {slot.name}"

    def whereabouts(self, slot: Slot, board: Board) -> str:
        """What follows a clue's value in a sentence."""
        return f"at {slot.describe()}" if isinstance(slot, Site) else f"({self.describe(slot, board)})"

    @property
    def places(self) -> frozenset[str]:
        """Layers can be mistaken for each other only if they have one of these in common."""
        return frozenset({self.name})

    def signs(self, contents: Mapping[Slot, Content], board: Board) -> Iterator[Sign]:
        return (Sign(self.form, self.sites(slot), content, slot) for slot, content in contents.items())

    def headings(self, entries: Entries, board: Board) -> dict[Slot, str]:
        """What stands before each answer under the board, empty slots included."""
        return {}


def written(token: Token, value: Value, board: Board) -> Json:
    return EMPTY if value.answer and token == EMPTY else value.write(token, board)


def with_value(record: dict[str, Json], token: Token, value: Value, board: Board) -> Json:
    return record if token == value.bare else record | {"value": written(token, value, board)}


def read_list(data: Json, read: Callable[[int, Json], tuple[Slot, Token]], support: Support, board: Board) -> Entries:
    """`read` gets each item with its number from 1."""
    entries: Entries = {}
    for number, item in enumerate(data or (), 1):
        with located(f"entry {number}"):
            slot, token = read(number, item)
            if slot in entries:
                raise InputError(f"{support.describe(slot, board)} is listed twice")
            entries[slot] = token
    return entries

"""The kind of a layer: a support times a value."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import alphabetic
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_at
from gridrules.board.symmetries import Move
from gridrules.kinds.data import (
    EMPTY,
    Args,
    Bridge,
    Entries,
    Flaw,
    Item,
    Pins,
    Presence,
    Slot,
    Term,
    Token,
    item_of,
    site_of,
)
from gridrules.kinds.kind import Kind
from gridrules.kinds.offers import Fact, Offer, Wanted
from gridrules.kinds.options import DECORATION
from gridrules.kinds.signs import (
    SET,
    SITE,
    Sign,
)
from gridrules.kinds.supports.support import Support
from gridrules.kinds.terms import tuple_term
from gridrules.kinds.values.labels import label_term
from gridrules.kinds.values.value import CIPHERED, Reading, Value

# On a set or a path, this stands before a value's longer tails, which would pass for those of the cells.
_VALUE_TAG = "value"
# A generated cipher with more letters than this would say little.
_CIPHER_LETTERS = 6


class LayerKind(Kind):
    """Everything that the rest of the driver asks about a layer, whether it holds clues or the answer."""

    # It makes the board that other clues stand on: it is drawn first, and never taken away.
    is_layout = False
    # Its atoms join cells into parts, which a solution prints with numbers of its own.
    divides = False
    # The glyph of the board that a solver writes such an answer on, if it is not the usual one.
    ruling: str | None = None

    def __init__(self, name: str, written: Sequence[str], support: Support, value: Value) -> None:
        super().__init__(name, written)
        self.support, self.value, self.options, self.answer = support, value, value.options, value.answer
        self.needs, self.needs_board, self.side = (*support.needs, *value.needs), support.needs_board, support.side
        self._key = len(support.key)
        self._announced = support.announced and value.announced
        tails = [*support.member_tails.values(), *(self._tagged(tail, "symbol") for tail in value.tails.values())]
        self.shapes = {self._key + len(tail): (*support.key, *map(str, tail)) for tail in sorted(tails, key=len)}
        if self._announced or value.relative:
            self.shapes = {self._key: support.key, **self.shapes}
            if tails:
                self.presence = Presence(self._key + len(tails[0]), (tuple(range(self._key)),))

    @property
    def constants(self) -> tuple[str, ...]:
        return self.value.constants

    @property
    def identity(self) -> object:
        return type(self), self.support.name, self.support.key, self.value.name

    def tag(self, arity: int, position: int) -> str | None:
        if not self.support.member_tails or position != self._key or arity < self._key + 2:
            return None
        return self.support.member_tag if arity - self._key in self.support.member_tails else _VALUE_TAG

    def as_printed(self, ciphered: bool) -> "LayerKind":
        """The kind of what a twist prints in place of this layer: any numbers, and perhaps letters."""
        switches = self.options.switches | {CIPHERED} if ciphered else self.options.switches
        options = replace(self.options, switches=switches, low=-MAX_NUMBER, high=MAX_NUMBER)
        return type(self)(self.name, self.written, self.support, type(self.value)(options, self.answer))

    def _tagged(self, tail: Args, tag: str = _VALUE_TAG) -> Args:
        return (tag, *tail) if self.support.member_tails and len(tail) > 1 else tail

    # JSON

    def schema(self) -> Json:
        return self.support.schema(self.value)

    def read(self, data: Json, board: Board, zero_is_blank: bool = False) -> Entries:
        """The entries of a clue layer or a solution that has passed the schema."""
        if self.answer:
            entries = self.support.read(data, Reading(self.value, board, not self.value.spells_x, zero_is_blank))
            return {slot: token for slot, token in entries.items() if token != EMPTY or self.value.spells_x}
        entries = self.support.read(data, Reading(self.value, board, False, zero_is_blank))
        for slot in entries if self.support.on_blocks is not None else ():
            if (slot in board.blocks) != self.support.on_blocks:
                cause = (
                    "this clue must stand on a block" if self.support.on_blocks else "a clue cannot stand on a block"
                )
                raise InputError(f"{self.describe(slot, board)}: {cause}")
        return entries

    @property
    def can_be_given(self) -> bool:
        return not self.value.relative

    def read_given(self, data: Json, board: Board, zero_is_blank: bool = False) -> Entries:
        """With the token EMPTY for a slot that stays empty."""
        if not self.can_be_given:
            raise InputError(f"{self.name} cannot be given")
        return self.support.read(data, Reading(self.value, board, True, zero_is_blank))

    @property
    def excludes_zero(self) -> bool:
        """Whether its tokens are single numbers, and 0 is not one of them."""
        return self.value.tails == {1: ("number",)} and self.options.low > 0

    def write(self, entries: Entries, board: Board) -> Json:
        return self.support.write(self.canonical(entries) if self.answer else entries, self.value, board)

    def write_entry(self, slot: Slot, token: Token, board: Board) -> Json:
        return self.support.write_entry(slot, token, self.value, board)

    def spell(self, token: Token, board: Board) -> str:
        return EMPTY if self.answer and token == EMPTY else self.value.spell(token, board)

    def canonical(self, entries: Entries) -> Entries:
        """Entries that are equal exactly when the layers are."""
        if not self.value.relative:
            return entries
        numbers: dict[Token, str] = {}
        return {slot: numbers.setdefault(entries[slot], str(len(numbers) + 1)) for slot in sorted(entries)}

    # Sites

    def sites(self, slot: Slot) -> tuple[Site, ...]:
        return self.support.sites(slot)

    def slots(self, board: Board) -> list[Slot]:
        """Every slot, if they can be listed."""
        return self.support.slots(board)

    def atom_site(self, args: Args, board: Board) -> Site | None:
        return self.support.atom_site(args, board)

    def slots_of(self, args: Args, board: Board) -> list[Slot]:
        """The slots that an atom bears on, where slots can be listed."""
        return [self.support.slot_of(self.key(args), [], board)]

    def moved(self, args: Args, move: Move, board: Board) -> Args | None:
        """The atom on the turned or mirrored board, with its value as it is. None if it has no such twin."""
        site = None if self.value.relative or self.support.member_tails else self.atom_site(args, board)
        if site is None or not isinstance(self.slots_of(args, board)[0], Site):
            return None
        return self.support.key_of(board.image(site, move), board) + args[self._key :]

    def locate(self, slot: Slot, entries: Entries, board: Board) -> Json:
        return self.support.locate(slot, entries, board)

    def describe(self, slot: Slot, board: Board) -> str:
        return self.support.describe(slot, board)

    def entry_words(self, slot: Slot, token: Token, board: Board) -> str:
        """One entry as part of a sentence."""
        place = self.support.whereabouts(slot, board)
        return (
            f"{quote(self.spell(token, board))} {place}" if self.value.tails or token == EMPTY or self.answer else place
        )

    def shaped_board(self, board: Board, entries: Entries) -> Board:
        """The board with what follows from these clues."""
        symbols = {symbol for token in entries.values() for symbol in self.value.symbols(token)}
        return replace(board, symbols=board.symbols | symbols) if symbols else board

    # Atoms

    @cached_property
    def derives_presence(self) -> bool:
        """Whether the linker derives the atoms without a tail, which neither facts nor rules then state."""
        follows = self.value.always_tailed or bool(self.support.member_tails)
        return self.presence is not None and (follows if self.answer else not self._announced)

    @cached_property
    def stored(self) -> tuple[int, ...]:
        """The arities that facts and rules state, and that solutions are projected on."""
        derived = self.presence.arity if self.presence and self.derives_presence else None
        return tuple(arity for arity in self.shapes if arity != derived)

    def key(self, args: Args) -> Args:
        """What the atoms of one slot have in common."""
        return args[: self._key]

    def atoms(self, slot: Slot, token: Token, board: Board) -> list[Args]:
        key, tails = self.support.key_of(slot, board), self.value.atoms(token)
        if self.support.member_tails:
            tails = [*self.support.members(slot), *map(self._tagged, tails)]
        atoms = [key + tail for tail in tails]
        return [key, *atoms] if self._key in self.stored else atoms

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        if self.value.relative:
            entries = self._named_by_first(entries, board)
        for slot, token in entries.items():
            yield from self.atoms(slot, token, board)

    def _named_by_first(self, entries: Entries, board: Board) -> Entries:
        first: dict[Token, Term] = {}
        slots = sorted(slot for slot in entries if slot not in board.blocks or self.support.on_blocks)
        return {slot: first.setdefault(entries[slot], label_term(self.support.key_of(slot, board))) for slot in slots}

    def decode(self, atoms: Iterable[Args], board: Board) -> Entries:
        """The entries that have these atoms. Raises InputError if an answer's are those of no entries."""
        tails: dict[Args, list[Args]] = {}
        for args in atoms:
            tails.setdefault(args[: self._key], []).append(args[self._key :])
        entries = dict(sorted((self._entry(key, own, board) for key, own in tails.items()), key=lambda entry: entry[0]))
        if self.value.relative:
            labels: dict[Token, str] = {}
            entries = {slot: labels.setdefault(token, alphabetic(len(labels))) for slot, token in entries.items()}
        # Otherwise two models that differ could pass for two solutions, and print alike.
        if self.answer and not self.is_simple:
            stated = {key + tail for key, own in tails.items() for tail in own if len(key + tail) in self.stored}
            if stray := stated ^ set(self.facts(entries, board)):
                raise InputError(f"the atom for {','.join(map(str, min(stray, key=str)))} does not fit the others")
        return entries

    @cached_property
    def is_simple(self) -> bool:
        """Whether an entry is one atom."""
        return (
            len(self.stored) == 1
            and self.value.functional == tuple(self.value.tails)
            and not self.value.relative
            and not self.support.member_tails
        )

    def _entry(self, key: Args, tails: list[Args], board: Board) -> tuple[Slot, Token]:
        members = []
        if lengths := self.support.member_tails:
            members = [tail for tail in tails if len(tail) in lengths]
            tails = [tail[1:] if len(tail) > 1 else tail for tail in tails if len(tail) not in lengths]
        slot = self.support.slot_of(key, members, board)
        if self.answer and slot in board.blocks and self.support.on_blocks is False:
            raise InputError(f"{key[0]} is no cell of the board")
        try:
            return slot, self.value.decode(tails)
        except InputError as error:
            joint = " " if str(error).startswith("has ") else ": "
            raise InputError(f"{self.describe(slot, board)}{joint}{error}") from None

    # Answers

    def pins(self, slot: Slot, token: Token, board: Board) -> Pins:
        """What holds exactly when the slot has the token, which may be EMPTY."""
        key = self.support.key_of(slot, board)
        if token == EMPTY:
            return Pins(false=(key,)) if self._key in self.shapes else Pins(closed=(key,))
        return Pins(tuple(self.atoms(slot, token, board)), closed=() if self.is_simple else (key,))

    def givable(self, slot: Slot, solution: Entries, board: Board) -> bool:
        """Whether `given` can say what the solution has in this slot."""
        if slot in solution or not self.can_be_given:
            return self.can_be_given
        key = self.support.key_of(slot, board)
        return bool(self.sites(slot)) and (
            isinstance(slot, Site) or all(self.support.key_of(other, board) != key for other in solution)
        )

    def comparable(self, entries: Entries, board: Board) -> Mapping[Slot, Hashable]:
        """What each slot has, in terms that do not depend on the other slots' labels."""
        if not self.value.relative:
            return entries
        return {slot: frozenset(slots) for slots in self.elements(entries, board) for slot in slots}

    def elements(self, entries: Entries, board: Board) -> list[list[Slot]]:
        """The slots of each thing that several solutions can have in common."""
        groups: dict[object, list[Slot]] = {}
        for slot, token in entries.items():
            groups.setdefault(token if self.value.relative else slot, []).append(slot)
        return list(groups.values())

    def element_pins(self, slots: list[Slot], entries: Entries, board: Board) -> Pins:
        if not self.value.relative:
            return Pins.of_all([self.pins(slot, entries[slot], board) for slot in slots])
        true = tuple(self.facts({slot: entries[slot] for slot in slots}, board))
        label = label_term(self.support.key_of(min(slots), board))
        return Pins(
            true,
            tuple((*self.support.key_of(other, board), label) for other in self.slots(board) if other not in slots),
        )

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        cells = tuple(site_of(slot) for slot in entries if slot in board.blocks and self.support.on_blocks is False)
        return [Flaw("blocks", "Blocks are not part of the board and stay empty.", cells)] if cells else []

    def form_bridges(self) -> list[Bridge]:
        """How encodings/kinds/well-formed.lp sees the layer."""
        bridges = [Bridge("_stands", self._key, arity - self._key) for arity in self.stored]
        for length in self.value.functional:
            bridges.append(Bridge("_single", self._key + len(self._tagged((0,) * length)) - 1, 1))
        return bridges

    def form_facts(self, board: Board) -> list[Fact]:
        slots = [slot for slot in self.slots(board) if slot not in board.blocks or self.support.on_blocks is not False]
        return [("_room", (tuple_term(self.support.key_of(slot, board)),)) for slot in slots]

    # Clues, and the generator

    @property
    def is_supplied(self) -> bool:
        return self.support.supplied or self.value.supplied

    @property
    def is_decoration(self) -> bool:
        """Whether it is only drawn, so that no rule has to read it and the generator leaves it alone."""
        return self.options.has(DECORATION)

    @property
    def is_kept(self) -> bool:
        return self.is_layout or self.is_decoration or self.value.kept

    @property
    def is_switchable(self) -> bool:
        """Whether an entry's atoms are the same whatever other entries there are, and need not be facts."""
        return not (self.is_layout or self.support.numbered or self.value.relative or self.value.supplied)

    def bundle(self, slot: Slot, token: Token) -> Hashable:
        """Equal for clues that only make sense together."""
        return token if self.value.relative else slot

    def offer(self, wanted: Wanted, taken: Entries, low: int, high: int) -> Offer:
        """The further entries that the generator may choose, with numbers from `low` to `high`."""
        board, offer, most = wanted.board, Offer(), self.value.most(self.support.most(wanted), wanted.board)
        numbers = wanted.values or range(max(low, -most), (high if high < MAX_NUMBER else most) + 1)
        slots = [slot for slot in self.support.candidates(wanted) if slot not in taken]
        if self.support.member_tails:
            slots = self._offer_groups(offer, slots, taken, wanted)
        elif self.support.numbered:
            for before, slot in pairwise(slots):
                offer.add("_after", *(tuple_term(self.support.key_of(each, board)) for each in (before, slot)))
        keys = [self.support.key_of(slot, board) for slot in slots]
        allowed: Sequence[int | str] = [number for number in numbers if low <= number <= high]
        if self.options.has(CIPHERED):
            allowed = [alphabetic(index) for index in range(min(len(allowed), _CIPHER_LETTERS))]
        self.value.offer(offer, keys, allowed, wanted)
        return offer

    def offer_all(self, wanted: Wanted, taken: Entries, numbers: range) -> tuple[Offer, str] | None:
        """Every further entry, with the words for its values. None where entries cannot be listed."""
        board, offer = wanted.board, Offer()
        slots = [slot for slot in self.slots(board) if slot not in taken]
        if self.support.on_blocks is not None or self.value.relative:
            offer.add("_on_blocks" if self.support.on_blocks else "_off_blocks")
        keys = [self.support.key_of(slot, board) for slot in slots]
        words = self.value.offer_all(offer, keys, numbers, wanted) if self.slots(board) else None
        return None if words is None or self.options.has(CIPHERED) else (offer, words)

    def _offer_groups(self, offer: Offer, slots: list[Slot], taken: Entries, wanted: Wanted) -> list[Slot]:
        """Groups keep clear of each other, and of those that are there already."""
        used = {site for slot in taken for site in self.sites(slot)}
        free = [self.sites(slot) for slot in slots if used.isdisjoint(self.sites(slot))]
        last = max((int(item_of(slot).name) for slot in taken), default=0)
        offered: list[Slot] = [Item(number, sites) for number, sites in enumerate(free, last + 1)]
        for slot in offered:
            key = tuple_term(self.support.key_of(slot, wanted.board))
            for tail in self.support.members(slot):
                offer.add("_member", key, tuple_term(tail), tail[-1])
        for cell in wanted.board.cells() if "cover" in wanted.switches else ():
            if cell not in used:
                offer.add("_covered", cell.id)
        return offered

    def offer_bridges(self) -> list[Bridge]:
        """How encodings/setter/open-clues.lp states the layer."""
        bridges = [Bridge("_holds", self._key, length) for length in self.support.member_tails]
        for length in self.value.tails:
            bridges.append(Bridge("_clue", self._key, length, self._tagged((0,) * length)[:-length]))
        return [Bridge("_used", self._key, 0), *bridges] if self._key in self.shapes else bridges

    def merged(self, fixed: Entries, drawn: Entries) -> Entries:
        """A template's entries as they were, and the generator's with them."""
        if self.value.relative and fixed:
            drawn = {slot: f"{label}{len(fixed)}" for slot, label in drawn.items()}
        if self.support.key != ("index",):
            return fixed | {slot: token for slot, token in drawn.items() if slot not in fixed}
        new = [slot for slot in drawn if slot not in fixed]
        if self.support.member_tails and not self.is_supplied:
            new.sort(key=self.sites)
        last = max((int(item_of(slot).name) for slot in fixed), default=0)
        return fixed | {Item(number, self.sites(slot)): drawn[slot] for number, slot in enumerate(new, last + 1)}

    # Pictures

    @property
    def glyphs(self) -> tuple[str, ...]:
        """For a layer that declares none. It takes the first that no other layer has."""
        return self.support.value_glyphs if self.value.sample.shows else self.support.mark_glyphs

    @property
    def places(self) -> frozenset[str]:
        return self.support.places

    def signs(self, entries: Entries, board: Board) -> Iterator[Sign]:
        contents = {token: self.value.content(token, board) for token in set(entries.values())}
        return self.support.signs({slot: contents[token] for slot, token in entries.items()}, board)

    def sample(self) -> Sign:
        """One entry for a legend, on a board of its own."""
        first, second = cell_at(1, 1), cell_at(1, 2)
        sites = (first,) if self.support.form in (SITE, SET) else (first, second)
        return Sign(self.support.form, sites, self.value.sample)

    def ruled_cells(self, entries: Entries) -> set[Site]:
        """The cells that a picture draws as such, if this layer makes them fewer than all."""
        return set()

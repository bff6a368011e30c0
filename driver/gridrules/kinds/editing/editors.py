"""What a click, a drag and a typed text do to the entries of a layer."""

from itertools import count, pairwise
from typing import ClassVar, NamedTuple

from gridrules.base.errors import InputError
from gridrules.base.graphs import components
from gridrules.base.names import alphabetic
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import EMPTY, Entries, Item, Slot, Token, item_of, parts_of, site_of
from gridrules.kinds.editing.keyboards import keyboard_for
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.layouts import Regions
from gridrules.kinds.lines import Arrows, Lines
from gridrules.kinds.supports.areas import EllipseSupport, SubgridSupport
from gridrules.kinds.supports.groups import LinkSupport, PathSupport, SetSupport
from gridrules.kinds.supports.lists import ListSupport, SubgridList, SymbolSupport

# `press` is a click, `draw` a drag, and `extend` a drag that adds to what is at its start. `bar` keeps a slot empty.
ACTS = ("press", "draw", "extend", "type", "erase", "bar")


class Edit(NamedTuple):
    """An entry without sites is named by `item`."""

    act: str
    sites: tuple[Site, ...] = ()
    text: str = ""
    item: int | str | None = None


class Row(NamedTuple):
    """One line of a layer that is edited as a list."""

    item: int | str
    heading: str
    text: str


class Editor:
    """Of single sites.

    `gesture` says which sites a drag gathers: all that it meets (`paint`, `area`), those whose middle it passes
    (`path`), or its first and last (`ends`). A `list` has rows in place of sites.
    """

    gesture: ClassVar[str] = "paint"
    advice: ClassVar[str] = ""

    def __init__(self, kind: LayerKind, board: Board) -> None:
        self.kind, self.board, self.keyboard = kind, board, keyboard_for(kind.value, board)

    @property
    def can_bar(self) -> bool:
        return self.kind.answer and self.kind.can_be_given

    def targets(self) -> list[Site]:
        sites = (site for slot in self.kind.slots(self.board) for site in self.kind.sites(slot))
        return [site for site in sites if not (self.kind.answer and site in self.board.blocks)]

    def rows(self, entries: Entries) -> list[Row]:
        return []

    def text(self, token: Token) -> str:
        return EMPTY if self.kind.answer and token == EMPTY else self.keyboard.text(token)

    def slots_at(self, entries: Entries, edit: Edit) -> list[Slot]:
        return list(edit.sites)

    def applied(self, entries: Entries, edit: Edit) -> Entries:
        """The entries after the edit, which may still fail to be read as a layer."""
        if edit.act in ("draw", "extend"):
            return self.drawn(entries, edit) if edit.sites else entries
        if not (slots := self.slots_at(entries, edit)):
            return entries
        if edit.act == "press":
            return self.pressed(entries, slots)
        return self.filled(entries, slots, self._token(edit, entries.get(slots[0])))

    def _token(self, edit: Edit, old: Token | None) -> Token | None:
        if edit.act == "bar":
            return EMPTY if self.can_bar and old != EMPTY else None
        if edit.act == "erase" or not edit.text.strip():
            return None
        if self.can_bar and edit.text == EMPTY and not self.kind.value.spells_x:
            return EMPTY
        return self.keyboard.read(edit.text.strip(), None if self.kind.answer and old == EMPTY else old)

    def filled(self, entries: Entries, slots: list[Slot], token: Token | None) -> Entries:
        if token is None:
            return {slot: old for slot, old in entries.items() if slot not in slots}
        return entries | dict.fromkeys(slots, token)

    def pressed(self, entries: Entries, slots: list[Slot]) -> Entries:
        """All get the token that follows that of the first."""
        if not (cycle := self.keyboard.cycle()):
            return entries
        tokens: list[Token | None] = [None, *cycle, *([EMPTY] if self.can_bar else [])]
        old = entries.get(slots[0])
        return self.filled(entries, slots, tokens[(tokens.index(old) + 1) % len(tokens)] if old in tokens else None)

    def drawn(self, entries: Entries, edit: Edit) -> Entries:
        return self.pressed(entries, list(edit.sites))


class RegionEditor(Editor):
    gesture = "area"
    advice = "Drag over cells to make them a region; with Shift, to grow the one where you start."

    def drawn(self, entries: Entries, edit: Edit) -> Entries:
        # The first region is cut out of the whole board.
        before = entries or ({} if self.board.subgrids else dict.fromkeys(self.board.cells(), "a"))
        used = set(before.values())
        fresh = (name for index in count() if (name := alphabetic(index).lower()) not in used)
        label = before.get(edit.sites[0]) if edit.act == "extend" else None
        after = before | dict.fromkeys(edit.sites, label or next(fresh))
        for cut in sorted({str(before[site]) for site in edit.sites if site in before} - {label}):
            pieces = self._pieces(after, cut)
            # A region that lay in several places before was meant to.
            for piece in pieces[1:] if len(self._pieces(before, cut)) == 1 else ():
                after |= dict.fromkeys(piece, next(fresh))
        return after

    def _pieces(self, entries: Entries, label: str) -> list[list[Site]]:
        cells = {site_of(slot) for slot, own in entries.items() if own == label}
        return components(
            cells, ((cell, near) for cell in cells for near in self.board.neighbours(cell) if near in cells)
        )


class ExitsEditor(Editor):
    """A token tells all exits of its site, so the two ends of a drag stay open."""

    gesture = "path"
    advice = "Drag a line through the places where it is given."

    def drawn(self, entries: Entries, edit: Edit) -> Entries:
        after, sites = dict(entries), edit.sites
        for index in range(1, len(sites) - 1) if len(sites) > 2 else range(len(sites) - 1):
            around = (*sites[max(index - 1, 0) : index], sites[index + 1])
            ways = {self.board.way_between(sites[index], near) for near in around}
            ways |= {str(way) for way in parts_of(after.get(sites[index], ()))}
            if exits := tuple(way for way in self.board.ways if way in ways):
                after[sites[index]] = exits
        return after


class ArrowEditor(Editor):
    gesture = "path"
    advice = "Drag the line in its direction."

    def drawn(self, entries: Entries, edit: Edit) -> Entries:
        ways = ((start, self.board.way_between(start, end)) for start, end in pairwise(edit.sites))
        return entries | {start: way for start, way in ways if way}


class SetEditor(Editor):
    """A click or a typed text goes to the newest entry at its site."""

    gesture = "area"
    advice = "Drag over the cells of a new one; with Shift, to grow the one where you start."
    fewest_sites: ClassVar[int] = 1

    @property
    def can_bar(self) -> bool:
        return False

    def targets(self) -> list[Site]:
        return self.board.cells()

    def slots_at(self, entries: Entries, edit: Edit) -> list[Slot]:
        newest = {site: slot for slot in entries for site in self.kind.sites(slot)}
        return [newest[site] for site in edit.sites if site in newest]

    def arranged(self, sites: tuple[Site, ...]) -> tuple[Site, ...]:
        return tuple(sorted(set(sites)))

    def slot(self, sites: tuple[Site, ...], entries: Entries) -> Slot:
        return Item(sites[0].id if self.kind.answer else len(entries) + 1, sites)

    def pressed(self, entries: Entries, slots: list[Slot]) -> Entries:
        """A click never takes away what a drag made."""
        after = super().pressed(entries, slots)
        return after if slots[0] in after else self.filled(entries, slots, self.keyboard.first())

    def drawn(self, entries: Entries, edit: Edit) -> Entries:
        sites, token = edit.sites, self.keyboard.first()
        if edit.act == "extend" and (grown := self.slots_at(entries, edit._replace(sites=sites[:1]))):
            sites, token = (*self.kind.sites(grown[0]), *sites[1:]), entries[grown[0]]
            entries = self.filled(entries, grown, None)
        if len(sites := self.arranged(sites)) < self.fewest_sites:
            return entries
        # To draw one again takes it away.
        if same := [slot for slot in entries if self.kind.sites(slot) == sites]:
            return self.filled(entries, same, None)
        return entries | {self.slot(sites, entries): token}


class PathEditor(SetEditor):
    gesture = "path"
    advice = "Drag a new one from its start; with Shift, go on from the end of one."

    def arranged(self, sites: tuple[Site, ...]) -> tuple[Site, ...]:
        return sites


class EllipseEditor(PathEditor):
    advice = "Ctrl-click its centre and then its cells, and press Enter."
    fewest_sites = 2

    def arranged(self, sites: tuple[Site, ...]) -> tuple[Site, ...]:
        return tuple(dict.fromkeys(sites))


class SubgridEditor(SetEditor):
    gesture = "ends"
    advice = "Drag from one corner of a grid to the opposite one."

    def arranged(self, sites: tuple[Site, ...]) -> tuple[Site, ...]:
        ys, xs = (range(min(parts), max(parts) + 1, 2) for parts in zip(*sites, strict=True))
        return tuple(Site(y, x) for y in ys for x in xs)


class LinkEditor(SetEditor):
    gesture = "ends"
    advice = "Drag from one end to the other; drag again to take it away."
    fewest_sites = 2

    def targets(self) -> list[Site]:
        assert isinstance(self.kind.support, LinkSupport)
        return list(map(site_of, self.kind.support.ends.slots(self.board)))

    def arranged(self, sites: tuple[Site, ...]) -> tuple[Site, ...]:
        return tuple(sorted({sites[0], sites[-1]}))

    def slot(self, sites: tuple[Site, ...], entries: Entries) -> Slot:
        return Item(0, sites)

    def drawn(self, entries: Entries, edit: Edit) -> Entries:
        """Where links bear numbers, as bridges do, a second drag makes a 1 a 2."""
        slot = self.slot(self.arranged(edit.sites), entries)
        if entries.get(slot) == 1 and self.kind.value.options.high > 1:
            return entries | {slot: 2}
        return super().drawn(entries, edit._replace(act="draw"))


class ListEditor(Editor):
    """Its last row is blank, for a further item."""

    gesture = "list"

    def targets(self) -> list[Site]:
        return []

    def headings(self, entries: Entries) -> dict[Slot, str]:
        last = max((int(item_of(slot).name) for slot in entries), default=0)
        return {Item(number): f"{number}." for number in range(1, last + 2)}

    def rows(self, entries: Entries) -> list[Row]:
        return [
            Row(item_of(slot).name, heading, self.text(entries[slot]) if slot in entries else "")
            for slot, heading in self.headings(entries).items()
        ]

    def slots_at(self, entries: Entries, edit: Edit) -> list[Slot]:
        if edit.item is None or Item(edit.item) not in self.headings(entries):
            raise InputError("the list has no such row")
        return [Item(edit.item)]


class HeadedListEditor(ListEditor):
    def headings(self, entries: Entries) -> dict[Slot, str]:
        return self.kind.support.headings(entries, self.board)


_EDITORS: dict[type, type[Editor]] = {
    Regions: RegionEditor,
    Lines: ExitsEditor,
    Arrows: ArrowEditor,
    SetSupport: SetEditor,
    PathSupport: PathEditor,
    LinkSupport: LinkEditor,
    EllipseSupport: EllipseEditor,
    SubgridSupport: SubgridEditor,
    ListSupport: ListEditor,
    SubgridList: HeadedListEditor,
    SymbolSupport: HeadedListEditor,
}


def editor_for(kind: LayerKind, board: Board) -> Editor:
    """That of the kind's own class, or else that of its support's nearest ancestor."""
    classes = (*type(kind).__mro__, *type(kind.support).__mro__)
    return next((_EDITORS[each] for each in classes if each in _EDITORS), Editor)(kind, board)

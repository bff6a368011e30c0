"""Answers that join neighbours: lines, fences, directed lines and parts. A join is `p(A,B)` with A < B."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from gridrules.base.errors import InputError
from gridrules.base.graphs import components
from gridrules.base.json_text import Json
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_at
from gridrules.board.symmetries import Move
from gridrules.kinds.data import (
    EMPTY,
    Args,
    Bridge,
    Entries,
    Flaw,
    Pins,
    Presence,
    Slot,
    Term,
    Token,
    parts_of,
    site_of,
)
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.offers import Fact
from gridrules.kinds.signs import (
    SET,
    SITE,
    STEP,
    Sign,
    labelled_sets,
)
from gridrules.kinds.supports.sites import SiteSupport
from gridrules.kinds.supports.support import Support
from gridrules.kinds.terms import tuple_term
from gridrules.kinds.values.value import Value

_SAMPLE_STEP = Sign(STEP, (cell_at(1, 1), cell_at(1, 2)))


def _join(first: Site, second: Site) -> Args:
    return (first.id, second.id) if first < second else (second.id, first.id)


def _groups(entries: Entries, joins: Iterable[tuple[Site, Site]]) -> list[list[Slot]]:
    inside = (join for join in joins if join[0] in entries and join[1] in entries)
    return components(entries, inside)


class Joins(LayerKind):
    """One atom bears on two tokens, so these kinds convert whole layers."""

    support: SiteSupport
    is_simple = True

    def key(self, args: Args) -> Args:
        return args

    def atom_site(self, args: Args, board: Board) -> Site | None:
        nodes = [self.support.atom_site((term,), board) for term in args]
        if len(nodes) == 1 or not (nodes[0] and nodes[1]):
            return nodes[0]
        way = board.way_between(nodes[0], nodes[1])
        return None if way is None else board.edge(nodes[0], way)

    def slots_of(self, args: Args, board: Board) -> list[Slot]:
        return [self.node(term, board) for term in args]

    def moved(self, args: Args, move: Move, board: Board) -> Args | None:
        return tuple(sorted(board.image(self.node(term, board), move).id for term in args))

    def is_node(self, site: Site, board: Board) -> bool:
        return self.support.has(site, board) and site not in board.blocks

    def node(self, term: Term, board: Board) -> Site:
        site = self.support.site((term,), board) if isinstance(term, int) else None
        if site is None or not self.is_node(site, board):
            raise InputError(f"{term} is not {self.support.noun} of the board")
        return site

    def checked_join(self, args: Args, board: Board) -> tuple[Site, str, Site]:
        """Its two ends, and the way from the first to the second."""
        first, second = self.node(args[0], board), self.node(args[1], board)
        if first > second or (way := board.way_between(first, second)) is None:
            raise InputError(f"({args[0]},{args[1]}) is not a pair of neighbours with the smaller first")
        return first, way, second

    def all_joins(self, board: Board) -> list[Args]:
        nodes = [site for site in map(site_of, self.slots(board)) if self.is_node(site, board)]
        steps = ((node, board.step(node, way)) for node in nodes for way in board.ways)
        return sorted({_join(*step) for step in steps if self.is_node(step[1], board)})


class Lines(Joins):
    """Lines between the centres of cells, or between vertices. With `rim`, a line may leave the board."""

    glyphs = ("line", "second-line", "third-line")

    def __init__(self, name: str, written: Sequence[str], support: Support, value: Value) -> None:
        super().__init__(name, written, support, value)
        self.shapes = {1: support.key, 2: support.key * 2}
        self.presence = Presence(2, ((0,), (1,)))
        self.ruling = "dashed" if support.key == ("cell",) else "dots"
        self.leaves_board = self.options.has("rim")
        if self.leaves_board:
            self.needs = ("square",)

    def is_node(self, site: Site, board: Board) -> bool:
        return super().is_node(site, board) or self._is_beyond(site, board)

    def _is_beyond(self, site: Site, board: Board) -> bool:
        return self.leaves_board and site not in board and bool(board.neighbours(site))

    def targets(self, slot: Slot, token: Token, board: Board) -> list[Site]:
        """Where the line goes from here."""
        return [] if token == EMPTY else [board.step(site_of(slot), str(way)) for way in parts_of(token)]

    def steps(self, entries: Entries, board: Board) -> set[tuple[Site, Site]]:
        """Each exit, as its start and its target. A whole piece of line is there in both orders."""
        steps = {
            (site_of(slot), target) for slot, token in entries.items() for target in self.targets(slot, token, board)
        }
        return steps | {(end, start) for start, end in steps if self._is_beyond(end, board)}

    def read_given(self, data: Json, board: Board, zero_is_blank: bool = False) -> Entries:
        entries = super().read_given(data, board)
        for start, end in sorted(self.steps(entries, board)):
            if not (self.support.has(end, board) or self.leaves_board):
                raise InputError(f"{start.describe()}: the line leaves the board")
        return entries

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        steps = self.steps(entries, board)
        return (_join(start, end) for start, end in sorted(steps) if start < end and (end, start) in steps)

    def decode(self, atoms: Iterable[Args], board: Board) -> Entries:
        # Each direction is a bit, and its opposite lies half a turn on.
        turn = len(board.ways)
        bits = {way: (1 << index, 1 << (index + turn // 2) % turn) for index, way in enumerate(board.ways)}
        exits: dict[Site, int] = {}
        for args in atoms:
            first, way, second = self.checked_join(args, board)
            exits[first] = exits.get(first, 0) | bits[way][0]
            exits[second] = exits.get(second, 0) | bits[way][1]
        tokens = {used: tuple(way for way in board.ways if used & bits[way][0]) for used in set(exits.values())}
        return {node: tokens[exits[node]] for node in sorted(exits) if not self.leaves_board or node in board}

    def pins(self, slot: Slot, token: Token, board: Board) -> Pins:
        node, used = site_of(slot), self.targets(slot, token, board)
        unused = [near for way in board.ways if (near := board.step(node, way)) not in used]
        return Pins(tuple(_join(node, near) for near in used), tuple(_join(node, near) for near in unused))

    def elements(self, entries: Entries, board: Board) -> list[list[Slot]]:
        steps = self.steps(entries, board)
        return _groups(entries, (step for step in steps if step[::-1] in steps))

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        steps = self.steps(entries, board)
        loose = sorted({cell for start, end in steps if (end, start) not in steps for cell in board.cells_at(start)})
        place = "a cell goes on in" if self.support.key == ("cell",) else "a corner goes on at"
        whole = Flaw("whole-lines", f"A line that leaves {place} the next one.", tuple(loose))
        return [*super().flaws(entries, board), whole] if loose else super().flaws(entries, board)

    def form_bridges(self) -> list[Bridge]:
        return [Bridge("_stands", 2, 0)]

    def form_facts(self, board: Board) -> list[Fact]:
        return [("_room", (tuple_term(join),)) for join in self.all_joins(board)]

    @property
    def places(self) -> frozenset[str]:
        return frozenset({f"{self.support.name} lines"})

    def signs(self, entries: Entries, board: Board) -> Iterator[Sign]:
        """An exit that the next cell does not answer ends halfway."""
        steps = self.steps(entries, board)
        for slot, token in entries.items():
            start = site_of(slot)
            for way, end in zip(parts_of(token), self.targets(slot, token, board), strict=True):
                if (end, start) not in steps:
                    yield Sign(STEP, (start, board.edge(start, str(way))), slot=slot)
                elif start < end or end not in entries:
                    yield Sign(STEP, (start, end), slot=slot)

    def sample(self) -> Sign:
        return _SAMPLE_STEP


class Arrows(LayerKind):
    """The way out of each cell of a directed line."""

    glyphs = ("one-way", "second-one-way")
    places = frozenset({"cell lines"})
    ruling = "dashed"

    def elements(self, entries: Entries, board: Board) -> list[list[Slot]]:
        return _groups(entries, ((site_of(slot), board.step(site_of(slot), str(way))) for slot, way in entries.items()))

    def element_pins(self, slots: list[Slot], entries: Entries, board: Board) -> Pins:
        cells = set(map(site_of, slots))
        around = {near for cell in cells for near in board.neighbours(cell)} - cells
        ways_in = [(near.id, way) for near in sorted(around) for way in board.ways if board.step(near, way) in cells]
        ends = {board.step(cell, str(entries[cell])) for cell in cells} - cells
        return Pins(super().element_pins(slots, entries, board).true, (*ways_in, *((end.id,) for end in sorted(ends))))

    def signs(self, entries: Entries, board: Board) -> Iterator[Sign]:
        for slot, way in entries.items():
            yield Sign(STEP, (site_of(slot), board.step(site_of(slot), str(way))), slot=slot)

    def sample(self) -> Sign:
        return _SAMPLE_STEP


class Parts(Joins):
    """`p(C)` for a cell in any part, and `p(A,B)` for every two neighbours in the same one."""

    divides = True
    glyphs = ("region", "frame", "cage", "dotted-cage")
    places = frozenset({"parts"})
    ruling = "dashed"

    def __init__(self, name: str, written: Sequence[str], support: Support, value: Value) -> None:
        super().__init__(name, written, support, value)
        self.shapes = {1: ("cell",), 2: ("cell", "mate")}
        self.presence = None

    def joins(self, entries: Entries, board: Board) -> Iterator[tuple[Site, Site]]:
        for slot, label in entries.items():
            cell = site_of(slot)
            for way in board.ways:
                if (near := board.step(cell, way)) > cell and entries.get(near) == label:
                    yield cell, near

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        yield from ((site_of(slot).id,) for slot in entries)
        yield from (_join(*join) for join in self.joins(entries, board))

    def decode(self, atoms: Iterable[Args], board: Board) -> Entries:
        listed = list(atoms)
        cells = {self.node(args[0], board) for args in listed if len(args) == 1}
        joins = {self.checked_join(args, board)[::2] for args in listed if len(args) == 2}
        if stray := {cell for join in joins for cell in join} - cells:
            raise InputError(f"{min(stray).describe()} is joined to a neighbour but is in no part")
        parts = components(cells, joins)
        entries: Entries = {cell: str(label) for label, part in enumerate(parts, 1) for cell in part}
        if walls := set(self.joins(entries, board)) - joins:
            raise InputError(f"the neighbours {_join(*min(walls))} are in one part but are not joined")
        return entries

    def elements(self, entries: Entries, board: Board) -> list[list[Slot]]:
        return _groups(entries, self.joins(entries, board))

    def element_pins(self, slots: list[Slot], entries: Entries, board: Board) -> Pins:
        cells = set(map(site_of, slots))
        walls = (_join(cell, near) for cell in sorted(cells) for near in board.neighbours(cell) if near not in cells)
        return Pins(tuple(self.facts(dict.fromkeys(slots, "1"), board)), tuple(walls))

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        pieces = Counter(entries[piece[0]] for piece in self.elements(entries, board))
        split = tuple(site_of(slot) for slot, label in entries.items() if pieces[label] > 1)
        whole = Flaw("whole-parts", "Each part is connected.", split)
        return [*super().flaws(entries, board), whole] if split else super().flaws(entries, board)

    def form_bridges(self) -> list[Bridge]:
        return [Bridge("_stands", 1, 0), Bridge("_stands", 2, 0), Bridge("_parted", 1, 0), Bridge("_parted", 1, 1)]

    def form_facts(self, board: Board) -> list[Fact]:
        return [*super().form_facts(board), *(("_room", (tuple_term(join),)) for join in self.all_joins(board))]

    def signs(self, entries: Entries, board: Board) -> Iterator[Sign]:
        """Parts that leave cells over are tinted, to tell them from those."""
        yield from (Sign(SET, cells, slot=cells[0]) for cells in labelled_sets(entries))
        if any(cell not in entries for cell in board.cells()):
            yield from (Sign(SITE, (site_of(slot),), slot=slot, glyph="part-tint") for slot in entries)

    def sample(self) -> Sign:
        return Sign(SET, super().sample().sites)

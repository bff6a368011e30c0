"""An answer in the making: which of a layer's atoms are known to hold, and which not to."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from gridrules.base.errors import InputError
from gridrules.base.graphs import components
from gridrules.board.board import Board, Point
from gridrules.board.sites import Site, cell_of
from gridrules.kinds.data import EMPTY, Args, Entries, site_of
from gridrules.kinds.editing.editors import Edit, editor_for
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.lines import Joins

Sketch = dict[Args, bool]


class Jotting(NamedTuple):
    """What a sketch knows and entries cannot say: `empty`, `filled`, `not` this text, a `wall` or a `tie`."""

    role: str
    points: tuple[Point, ...]
    text: str = ""


class Sketcher:
    """It lets the kind's editor change the entries that the atoms make."""

    def __init__(self, kind: LayerKind, board: Board) -> None:
        self.kind, self.board, self.editor = kind, board, editor_for(kind, board)
        self.gesture, self.advice, self.is_typed = self.editor.gesture, self.editor.advice, True

    def between(self) -> list[Site]:
        """Sites that can be clicked, though no drag passes them."""
        return []

    def sites(self, args: Args) -> tuple[Site, ...]:
        if self.kind.support.member_tails:
            site = self.kind.atom_site(args, self.board)
            return (site or cell_of(int(args[0])),)
        return self.kind.sites(self.kind.support.slot_of(self.kind.key(args), [], self.board))

    def of(self, entries: Entries) -> Sketch:
        """The sketch that says just what `given` would with these entries."""
        filled = {slot: token for slot, token in entries.items() if token != EMPTY}
        barred = (self.kind.support.key_of(slot, self.board) for slot in entries if slot not in filled)
        return dict.fromkeys(self.kind.facts(filled, self.board), True) | dict.fromkeys(barred, False)

    def entries(self, sketch: Sketch) -> Entries:
        """Those that are known in full."""
        groups: dict[Args, list[Args]] = {}
        for args, holds in sketch.items():
            if holds and len(args) in self.kind.stored:
                groups.setdefault(() if self.kind.value.relative else self.kind.key(args), []).append(args)
        entries: Entries = {}
        for atoms in groups.values():
            with suppress(InputError):
                entries |= self.kind.decode(atoms, self.board)
        return entries

    def entries_and_bars(self, sketch: Sketch) -> Entries:
        keys = [args for args, holds in sketch.items() if not holds and args == self.kind.key(args)]
        slots = (self.kind.support.slot_of(key, [], self.board) for key in keys if self.editor.can_bar)
        return dict.fromkeys(slots, EMPTY) | self.entries(sketch)

    def wholes(self, sketch: Sketch) -> list[Entries]:
        """The whole answers that a solver may mean by it."""
        return [self.entries(sketch)]

    def applied(self, sketch: Sketch, edit: Edit) -> Sketch:
        before = self.entries_and_bars(sketch)
        after = self.editor.applied(before, edit)
        # Reading it back refuses what is no layer.
        self.kind.read(self.kind.write(after, self.board), self.board)
        if self.kind.value.relative:
            return self.of(after)
        changed = {slot for slot in (*before, *after) if before.get(slot) != after.get(slot)}
        keys = {self.kind.support.key_of(slot, self.board) for slot in changed}
        kept = {args: holds for args, holds in sketch.items() if self.kind.key(args) not in keys}
        return kept | self.of({slot: token for slot, token in after.items() if slot in changed})

    def settled(self, true: set[Args], undecided: set[Args]) -> Sketch:
        """What to draw of a solution, if others differ in some atoms. A part of a value would pass for the whole."""
        unsettled = set(map(self.kind.key, undecided))
        return {args: True for args in true if self.kind.key(args) not in unsettled}

    def jottings(self, sketch: Sketch) -> Iterator[Jotting]:
        kind = self.kind
        filled = {kind.support.key_of(slot, self.board) for slot in self.entries(sketch)}
        for args, holds in sketch.items():
            key, sites = kind.key(args), self.sites(args)
            if key in filled or len(sites) != 1 or kind.support.member_tails:
                continue
            points = (self.board.point(sites[0]),)
            if holds or args == key:
                yield Jotting("filled" if holds else "empty", points)
            elif kind.is_simple and sketch.get(key) is not False:
                yield Jotting("not", points, kind.spell(kind.value.decode([args[len(key) :]]), self.board))


class JoinSketcher(Sketcher):
    """Each atom joins two neighbours, and is edited at the site between them."""

    kind: Joins

    def __init__(self, kind: Joins, board: Board) -> None:
        super().__init__(kind, board)
        self.gesture, self.is_typed = "path", False
        self.advice = "Drag to draw or erase the line. Right-click between two places to rule it out there."
        self.joins = {site: join for join in kind.all_joins(board) if (site := kind.atom_site(join, board))}

    def between(self) -> list[Site]:
        return list(self.joins)

    def sites(self, args: Args) -> tuple[Site, ...]:
        site = self.kind.atom_site(args, self.board)
        return (site,) if site else ()

    def of(self, entries: Entries) -> Sketch:
        pins = [self.kind.pins(slot, token, self.board) for slot, token in entries.items()]
        return {args: True for each in pins for args in each.true}

    def entries(self, sketch: Sketch) -> Entries:
        return self.kind.decode((join for join in self.joins.values() if sketch.get(join)), self.board)

    def entries_and_bars(self, sketch: Sketch) -> Entries:
        return {}

    def _joins_of(self, edit: Edit) -> list[Args]:
        if edit.act in ("draw", "extend"):
            ways = ((start, self.board.way_between(start, end)) for start, end in pairwise(edit.sites))
            sites = [self.board.edge(start, way) for start, way in ways if way]
        elif edit.act == "erase":
            nodes = [site for site in edit.sites if site not in self.joins]
            sites = [*edit.sites, *(self.board.edge(node, way) for node in nodes for way in self.board.ways)]
        else:
            sites = list(edit.sites)
        return [self.joins[site] for site in sites if site in self.joins]

    def after_press(self, old: bool | None) -> bool | None:
        return {None: True, True: False, False: None}[old]

    def applied(self, sketch: Sketch, edit: Edit) -> Sketch:
        if not (joins := self._joins_of(edit)):
            return sketch
        old = sketch.get(joins[0])
        drawn = None if all(map(sketch.get, joins)) else True
        outcomes = {"press": self.after_press(old), "bar": None if old is False else False}
        new = (outcomes | {"draw": drawn, "extend": drawn}).get(edit.act)
        kept = {args: holds for args, holds in sketch.items() if args not in joins}
        return kept if new is None else kept | dict.fromkeys(joins, new)

    def jottings(self, sketch: Sketch) -> Iterator[Jotting]:
        for site, join in self.joins.items():
            if sketch.get(join) is False:
                yield Jotting("empty", (self.board.point(site),))


class PartSketcher(JoinSketcher):
    """A solver divides a board by walls, by ties between the cells of a part, or by both."""

    def __init__(self, kind: Joins, board: Board) -> None:
        super().__init__(kind, board)
        self.advice = "Drag over cells to tie them into one part, or click an edge for a wall."

    def entries(self, sketch: Sketch) -> Entries:
        return {}

    def after_press(self, old: bool | None) -> bool | None:
        return {None: False, False: True, True: None}[old]

    def _parts(self, joins: list[Args]) -> list[list[Site]]:
        return components(self.board.cells(), (self.kind.checked_join(join, self.board)[::2] for join in joins))

    def wholes(self, sketch: Sketch) -> list[Entries]:
        """By ties or by walls; and where parts may leave cells over, without lone cells or without the largest area."""
        tied = self._parts([join for join in self.joins.values() if sketch.get(join)])
        walled = self._parts([join for join in self.joins.values() if sketch.get(join) is not False])
        placed = [part for part in tied if len(part) > 1 or sketch.get((site_of(part[0]).id,))]
        readings = tied, walled, placed, sorted(walled, key=len)[:-1]
        return [{cell: str(label) for label, part in enumerate(parts, 1) for cell in part} for parts in readings]

    def settled(self, true: set[Args], undecided: set[Args]) -> Sketch:
        """Two cells that may both be left over have no wall between them."""
        certain, walls = true - undecided, {*self.joins.values()} - true - undecided
        return {join: False for join in walls if any((cell,) in certain for cell in join)}

    def jottings(self, sketch: Sketch) -> Iterator[Jotting]:
        half_side = math.dist(*self.board.outline()[:2]) / 2
        for site, join in self.joins.items():
            if join in sketch:
                x, y = self.board.point(site)
                centres = (self.board.point(cell_of(int(cell))) for cell in join)
                near = min(centres, key=lambda centre: math.dist(centre, (x, y)))
                right, down = x - near[0], y - near[1]
                if not sketch[join]:
                    right, down = -down * 2 * half_side, right * 2 * half_side
                yield Jotting("tie" if sketch[join] else "wall", ((x - right, y - down), (x + right, y + down)))
        for cell in self.board.cells():
            if (holds := sketch.get((cell.id,))) is not None:
                yield Jotting("filled" if holds else "empty", (self.board.point(cell),))


def sketcher_for(kind: LayerKind, board: Board) -> Sketcher:
    if isinstance(kind, Joins):
        return PartSketcher(kind, board) if kind.divides else JoinSketcher(kind, board)
    return Sketcher(kind, board)

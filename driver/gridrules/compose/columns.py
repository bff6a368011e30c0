"""The sorts of values, and what one argument of a predicate holds before any rule is looked at."""

from dataclasses import dataclass
from typing import NamedTuple

from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import constant
from gridrules.board.sites import SIDES
from gridrules.compose.composition import Composition
from gridrules.compose.names import given_layer, is_own
from gridrules.compose.nodes import Complement, Local, Merged, Node, Setting, Shared, Sided, Source
from gridrules.kinds.kind import Cells, Kind, Relation
from gridrules.language.model import Declaration, Signature, Statement, Use


class Built(NamedTuple):
    """A constant, a string, a tuple or a function."""

    name: str
    args: tuple["Sorts", ...] = ()


@dataclass(frozen=True, eq=False)
class Part:
    """A statement or a use in one node. As a sort, it is a number that was computed there."""

    node: Node
    text: Statement | Use


# A word of `Kind.shapes`, a number that is written out, a term, or a computed number.
Sort = str | int | Built | Part
Sorts = frozenset[Sort]

ANY = "any"
NUMBER = "number"
# An id that a caller supplies. The other sorts beside it tell of what.
SITE = "site"
# A label and a region are named by their first cell.
CELL_SORTS = frozenset({"cell", "mate", "opposite", "label", "region"})
VERTEX_SORTS = frozenset({"post", "corner"})
ID_SORTS = CELL_SORTS | VERTEX_SORTS | {"outside", "position", SITE}

_NUMBERS = frozenset({NUMBER})
_NAMED: dict[str, Sorts] = {
    "direction": frozenset(map(Built, "nesw")),
    "bearing": frozenset(map(Built, ["n", "ne", "e", "se", "s", "sw", "w", "nw"])),
    "side": frozenset(map(Built, SIDES)),
    "line": frozenset({Built("row", (_NUMBERS,)), Built("col", (_NUMBERS,))}),
}
_BOARD = """
    area(cell) cell(cell) box(number,number,number,number) rows(number) cols(number) cells(number)
    at(cell,number,number) first(cell) next(cell,cell) last(cell)
    edge(cell,cell) adj(cell,cell) link(cell,cell,cell) contact(cell,cell) touch(cell,cell) rim(cell)
    step(cell,direction,cell) direction(direction,number) opposite(direction,direction) clockwise(direction,direction)
    diagonal(cell,cell) square(cell,cell,cell,cell) ring(cell,number,cell) corner(corner) post(post) around(post,cell)
    line(line) line(line,cell)
    outside(outside,side) facing(outside,side,number) depth(outside,number) view(outside,number,cell)
    onward(cell,cell) circling(cell,cell,cell) triple(cell,cell,cell) triangle(cell,cell,cell)
    slant(cell,bearing,cell) ahead(cell,bearing,cell) leaving(cell,direction,cell,cell)
    gate(cell,direction,outside) rim_edge(cell,cell) vertex(cell,bearing,post) side(post,post)
    side(cell,direction,post,post) separates(post,post,cell,cell) post_leaving(post,direction,post,post)
"""
BOARD_SHAPES = {
    (name, shape.count(",") + 1): shape.split(",") for name, shape in (each[:-1].split("(") for each in _BOARD.split())
}

# An argument of a predicate that a file's own rules define.
Slot = tuple[Node, Signature, int]


class Column(NamedTuple):
    """One argument of a predicate holds the `declared` sorts, and whatever rules put into the `slots`."""

    declared: Sorts = frozenset()
    slots: tuple[Slot, ...] = ()


_UNKNOWN = Column(frozenset({ANY}))


def has_id(sorts: Sorts) -> bool:
    return not sorts.isdisjoint(ID_SORTS)


def kind_sorts(kind: Kind, arity: int, position: int) -> Sorts:
    if arity not in kind.shapes:
        return _UNKNOWN.declared
    sort = kind.shapes[arity][position]
    if sort == "symbol" and (tag := kind.tag(arity, position)):
        return frozenset({Built(tag)})
    if sort == "symbol" and kind.words:
        return frozenset(Built(constant(word)) for word in kind.constants)
    if sort == NUMBER and kind.options.high < MAX_NUMBER:
        return frozenset({NUMBER, kind.options.high})
    return frozenset({NUMBER if sort in ("index", "length") else sort})


def _united(columns: list[Column]) -> Column:
    declared = frozenset(sort for column in columns for sort in column.declared)
    return Column(declared, tuple(slot for column in columns for slot in column.slots))


class Columns:
    """It follows declarations, bindings and exports, as the linker does for whole predicates."""

    def __init__(self, composition: Composition) -> None:
        self.layers = composition.layers
        self._known: dict[Slot, Column] = {}

    def of(self, node: Node, signature: Signature, position: int) -> Column:
        key = node, signature, position
        if key not in self._known:
            # A predicate that is bound to itself is the linker's to refuse.
            self._known[key] = _UNKNOWN
            self._known[key] = self._find(*key)
        return self._known[key]

    def _find(self, node: Node, signature: Signature, position: int) -> Column:
        arity = signature[1]
        if declaration := node.file.declaration(signature):
            return self._declared(node, declaration, arity, position)
        if signature in node.file.defined:
            return Column(slots=((node, signature, position),))
        if offers := [(child.node, name) for child in node.children if (name := child.export(signature))]:
            return _united([self.of(child, (name, arity), position) for child, name in offers])
        if given := given_layer(node.file, signature):
            return Column(kind_sorts(given[1].kind, arity, position))
        if signature in BOARD_SHAPES:
            sort = BOARD_SHAPES[signature][position]
            return Column(_NAMED.get(sort, frozenset({sort})))
        return _UNKNOWN

    def _declared(self, node: Node, declaration: Declaration, arity: int, position: int) -> Column:
        kind, source = declaration.kind, node.source(declaration)
        own = Column(kind_sorts(kind, arity, position))
        # These two say little: a bare `#defined p/1.` may stand for a number.
        if isinstance(kind, Cells | Relation):
            return self._bound(source, arity, position) or own
        if has_id(own.declared) and isinstance(source, Local):
            return _united([Column(frozenset({SITE})), self._bound(source, arity, position) or own])
        return own

    def _bound(self, source: Source, arity: int, position: int) -> Column | None:
        if isinstance(source, Setting):
            return Column(kind_sorts(source.kinds[0], arity, position))
        if isinstance(source, Shared):
            layer = self.layers.get(source.name)
            return Column(kind_sorts(layer.kind, arity, position)) if layer else None
        if isinstance(source, Sided):
            return self._bound(source.inner, arity, position)
        if isinstance(source, Merged):
            return self._bound(source.parts[0], arity, position)
        if isinstance(source, Complement):
            return _united([Column(frozenset({"cell"})), self._bound(source.inner, 1, 0) or Column()])
        filled = len(source.prefix)
        signature, presence = (source.name, filled + arity), source.kind.presence
        if presence and arity == presence.arity and not is_own(source.node, signature):
            wider = source.name, filled + presence.source
            if is_own(source.node, wider):
                return _united([self.of(source.node, wider, filled + pick[position]) for pick in presence.picks])
        return self.of(source.node, signature, filled + position)

"""The stamps that picture sections derive."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from clingo import Symbol, SymbolType

from gridrules.base.errors import InputError, RuleError, printable
from gridrules.base.names import spoken
from gridrules.board.board import Board
from gridrules.board.sites import COMPASS, Site, cell_at, cell_of, vertex_of
from gridrules.compose.composition import Composition
from gridrules.engine.pictures import Drawn
from gridrules.kinds.signs import ITEM, LINK, PATH, SET, SITE, Content, Sign, number_content
from gridrules.language.glyphs import Glyph
from gridrules.render.marks import Entry
from gridrules.render.stamps import Stamp, stamp_of
from gridrules.render.styles import glyphs_of

_PLACES = 'a cell, edge(A,B), post(K), link(A,B), set(Id,C), path(Id,I,C), below("Label",I) or below("Label",I,Row,Col)'
_LARGEST_CARD = 100


@dataclass
class Derived:
    """`cards` has the stamps of each item under the board, by its note's label."""

    stamps: list[Stamp] = field(default_factory=list)
    cards: dict[str, dict[Symbol, list[Stamp]]] = field(default_factory=dict)


@dataclass
class _Group:
    """A set or a path, which is gathered from an atom for each of its sites."""

    form: str
    glyph: Glyph
    entry: Entry
    content: Content
    members: list[tuple[Symbol, Site]] = field(default_factory=list)


def derived_stamps(atoms: list[Drawn], composition: Composition, board: Board, answered: bool) -> Derived:
    """What depends on the answer is the solver's, unless only what is given is shown."""
    derived, groups = Derived(), dict[Hashable, _Group]()
    for drawer, grid, (name, where, *values) in atoms:
        try:
            glyph = glyphs_of(drawer.node, composition).get(_text(name).replace(" ", "-"))
            entry = Entry(drawer.layer, None, not (drawer.reads_answer and answered))
            content = _content(values[0]) if values else Content()
            if where.match("set", 2) or where.match("path", 3):
                key = drawer.node, grid, glyph, where.name, where.arguments[0]
                group = groups.setdefault(key, _Group(SET if where.name == "set" else PATH, glyph, entry, content))
                group.members.append((where.arguments[1], _site(where.arguments[-1], board)))
                group.content = content if content.shows else group.content
            elif where.match("below", 2) or where.match("below", 4):
                label, index, *place = where.arguments
                sign = Sign(SITE, (_card_cell(place),), content) if place else Sign(ITEM, (cell_at(1, 1),), content)
                derived.cards.setdefault(_text(label), {}).setdefault(index, []).append(stamp_of(sign, glyph, entry))
            else:
                derived.stamps.append(stamp_of(_sign(where, content, board), glyph, entry))
        except InputError as error:
            raise RuleError(f"{drawer.node.file.place(drawer.statement.line)}: &draw: {error}") from None
    for group in groups.values():
        sites = [site for _, site in sorted(group.members)]
        sign = Sign(group.form, tuple(sorted(set(sites)) if group.form == SET else sites), group.content)
        derived.stamps.append(stamp_of(sign, group.glyph, group.entry))
    return derived


def _text(term: Symbol) -> str:
    if term.type == SymbolType.String:
        return term.string
    if term.type == SymbolType.Function and not term.name:
        return "".join(map(_text, term.arguments))
    return spoken(str(term).replace("_", "-")) if term.type == SymbolType.Function else str(term)


def _content(term: Symbol) -> Content:
    if term.type == SymbolType.Number:
        return number_content(term.number)
    if str(term) in COMPASS:
        return Content(way=str(term), words=frozenset({str(term)}), named=True)
    parts = term.arguments if term.type == SymbolType.Function and not term.name else [term]
    way = next((str(part) for part in parts if str(part) in COMPASS), "")
    text = "".join(_text(part) for part in parts if str(part) != way)
    return Content(text, way=way, words=frozenset({text, *(str(part).replace("_", "-") for part in parts)}))


def _site(term: Symbol, board: Board) -> Site:
    is_post = term.match("post", 1)
    identifier = term.arguments[0] if is_post else term
    if identifier.type == SymbolType.Number:
        site = vertex_of(identifier.number) if is_post else cell_of(identifier.number)
        if 0 <= site.y <= 2 * board.rows + 2 and 0 <= site.x <= 2 * board.cols + 2:
            return site
        raise InputError(f"{term} is not on or beside the board")
    raise InputError(f"{printable(str(term))} is not a place; a place is {_PLACES}")


def _sign(where: Symbol, content: Content, board: Board) -> Sign:
    if where.match("link", 2):
        return Sign(LINK, tuple(_site(end, board) for end in where.arguments), content)
    if not where.match("edge", 2):
        return Sign(SITE, (_site(where, board),), content)
    first, second = (_site(end, board) for end in where.arguments)
    if (way := board.way_between(first, second)) is None:
        raise InputError(f"{where}: the two are not neighbours")
    return Sign(SITE, (board.edge(first, way),), content, facing=way)


def _card_cell(place: list[Symbol]) -> Site:
    if any(part.type != SymbolType.Number or abs(part.number) > _LARGEST_CARD for part in place):
        raise InputError(f"the row and the column under the board must be numbers up to {_LARGEST_CARD}")
    return cell_at(*(part.number for part in place))

"""How an answer key spells a layer of each kind, and how a booklet explains that."""

import string
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby

from gridrules.base.names import spoken
from gridrules.board.board import Board
from gridrules.board.sites import Site
from gridrules.kinds.data import MARK, Entries, Token, parts_of
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.lines import Arrows, Lines
from gridrules.kinds.signs import LINK, PATH, SET
from gridrules.kinds.values.single import LetterValue, NumberValue

NOTHING = "X"
# Where X could be a value.
_BLANK = "-"
# A diagonal has its place on a keypad.
_WAYS = {
    **{"n": ("N", "up"), "e": ("E", "right"), "s": ("S", "down"), "w": ("W", "left")},
    **{"nw": ("7", "upper left"), "ne": ("9", "upper right"), "sw": ("1", "lower left"), "se": ("3", "lower right")},
}
_STRAIGHT = ("ns", "ew", "nesw", "e,w", "ne,sw", "se,nw")
_LAST_DIGIT = "only the last digit"


@dataclass(frozen=True)
class CellCode:
    """One character for each cell that holds something. Layers whose `alphabet`s differ can share a text."""

    characters: Callable[[Entries], Mapping[Site, str]]
    legend: tuple[str, ...]
    alphabet: frozenset[str]
    empty: str = NOTHING
    is_mark: bool = False


@dataclass(frozen=True)
class LineCode:
    """The text of a row or column of cells as a whole. `words` follow "write"."""

    text: Callable[[Entries, Sequence[Site]], str]
    words: str


@dataclass(frozen=True)
class ListCode:
    """The text of a layer that does not lie in rows."""

    text: Callable[[Entries], str]
    words: str


Code = CellCode | LineCode | ListCode


@dataclass(frozen=True)
class Naming:
    """What a contestant calls an entry and its tokens, and the characters that other layers have `taken`."""

    noun: str
    tokens: Mapping[str, str] = field(default_factory=dict)
    taken: Collection[str] = ()
    # The character of a mark, if it is not to come from the noun.
    letter: str = ""
    # Its lines neither end nor branch.
    closed: bool = False
    # Tokens that this puzzle has no use for.
    absent: Collection[str] = ()


@dataclass(frozen=True)
class _Spelling:
    spell: Callable[[Token], str]
    legend: tuple[str, ...]
    # None if a token takes several characters.
    alphabet: frozenset[str] | None
    empty: str = NOTHING


def _free_letter(word: str, taken: Collection[str]) -> str:
    candidates = (*word.upper(), *string.ascii_uppercase, *string.digits, *string.ascii_lowercase)
    return next((char for char in candidates if char.isalnum() and char not in (*taken, NOTHING)), "?")


def _spelling(kind: LayerKind, naming: Naming, board: Board) -> _Spelling:
    if isinstance(kind.value, NumberValue):
        number = f"its {'number' if naming.noun == 'digit' else naming.noun} ({_LAST_DIGIT})"
        return _Spelling(lambda token: str(token)[-1], (number,), frozenset(string.digits))
    if isinstance(kind.value, LetterValue):
        return _Spelling(str, (f"its {naming.noun}",), frozenset(string.ascii_uppercase), _BLANK)
    table: dict[Token, tuple[str, str]] = {}
    if kind.value.binary:
        table[MARK] = naming.letter or _free_letter(naming.noun, naming.taken), naming.noun
    elif kind.value.tails == {1: ("symbol",)} and kind.value.functional:
        are_ways = len(kind.words) > 1 and set(kind.words) <= _WAYS.keys()
        for word in (word for word in kind.words if word not in naming.absent):
            name = naming.tokens.get(word, spoken(word))
            letter = _free_letter(name, [*naming.taken, *(char for char, _ in table.values())])
            if are_ways:
                letter, name = _WAYS[word][0], naming.tokens.get(word, f"{naming.noun} {_WAYS[word][1]}")
            table[word] = letter, name
    if not table or any(char == "?" for char, _ in table.values()):
        return _Spelling(lambda token: kind.spell(token, board), (f"its {naming.noun}",), None, _BLANK)
    legend = tuple(f"{char} = {name}" for char, name in table.values())
    return _Spelling(lambda token: table[token][0], legend, frozenset(char for char, _ in table.values()))


def _turns(kind: LayerKind, naming: Naming, board: Board) -> CellCode:
    def characters(entries: Entries) -> dict[Site, str]:
        spelt = ((cell, kind.spell(exits, board)) for cell, exits in entries.items() if isinstance(cell, Site))
        return {cell: "I" if exits in _STRAIGHT else "L" for cell, exits in spelt}

    bends = "turns" if naming.closed else "turns, branches or ends"
    return CellCode(characters, ("I = a line goes straight", f"L = a line {bends}"), frozenset("IL"))


def _fenced_sides(kind: Lines, board: Board) -> LineCode:
    def text(entries: Entries, cells: Sequence[Site]) -> str:
        steps = kind.steps(entries, board)
        counts = []
        for cell in cells:
            corners = [board.normal(cell.moved(down, right)) for down, right in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
            counts.append(sum((corners[index - 1], corner) in steps for index, corner in enumerate(corners)))
        return "".join(map(str, counts))

    return LineCode(text, "for each cell the number of its sides that a line runs along")


def _stretches(kind: LayerKind, naming: Naming) -> LineCode:
    def text(entries: Entries, cells: Sequence[Site]) -> str:
        is_set = kind.support.form == SET
        owners = {site: slot if is_set else token for slot, token in entries.items() for site in kind.sites(slot)}
        runs = ((owner, len(list(run))) for owner, run in groupby(cells, owners.get))
        return "".join(NOTHING * length if owner is None else str(length % 10) for owner, length in runs)

    words = f"the number of cells in each unbroken stretch that lies in one {naming.noun} ({_LAST_DIGIT})"
    return LineCode(text, f"{words}, and {NOTHING} for each cell that lies in none")


def _places_on_paths(kind: LayerKind, naming: Naming) -> CellCode:
    def characters(entries: Entries) -> dict[Site, str]:
        return {cell: str(place % 10) for slot in sorted(entries) for place, cell in enumerate(kind.sites(slot), 1)}

    legend = f"its place along its {naming.noun}, from 1 ({_LAST_DIGIT})"
    return CellCode(characters, (legend,), frozenset(string.digits))


def _meets(ends: tuple[Site, ...], cell: Site) -> bool:
    """Whether more than a point of the straight line between the ends lies in the cell or on its sides."""
    enters, leaves = Fraction(0), Fraction(1)
    for start, end, middle in zip(ends[0], ends[1], cell, strict=True):
        if start == end and abs(start - middle) > 1:
            return False
        if start != end:
            low, high = sorted(Fraction(middle + side - start, end - start) for side in (-1, 1))
            enters, leaves = max(enters, low), min(leaves, high)
    return enters < leaves


def _links_met(kind: LayerKind) -> LineCode:
    def text(entries: Entries, cells: Sequence[Site]) -> str:
        weights = [(kind.sites(slot), token if isinstance(token, int) else 1) for slot, token in entries.items()]
        return "".join(str(sum(weight for ends, weight in weights if _meets(ends, cell)) % 10) for cell in cells)

    double = ", where a double line is two" if isinstance(kind.value, NumberValue) else ""
    sides = " or along its sides" if kind.support.key[0] != "cell" else " or end in it"
    return LineCode(text, f"for each cell the number of straight lines that run through it{sides}{double}")


def _sites_of(cell: Site, board: Board) -> dict[str, Site]:
    """A cell speaks for itself, and for the sites on its right and lower side."""
    sites = {"in it": cell}
    for way in ("e", "s") if "s" in board.ways else ("e", "se", "sw"):
        sites[f"at its {'lower' if way == 's' else _WAYS[way][1]} side"] = board.normal(board.edge(cell, way))
    if "s" in board.ways:
        sites["at its lower right corner"] = board.normal(cell.moved(1, 1))
    return sites


def _at_cells(kind: LayerKind, spelling: _Spelling, board: Board) -> LineCode:
    slots = set(kind.slots(board))
    everywhere = [_sites_of(cell, board) for cell in board.places()]
    places = [name for name in everywhere[0] if any(sites[name] in slots for sites in everywhere)]

    def text(entries: Entries, cells: Sequence[Site]) -> str:
        sites = (_sites_of(cell, board)[name] for cell in cells for name in places)
        spelt = (spelling.spell(entries[site]) if site in entries else spelling.empty for site in sites)
        return ("" if spelling.alphabet else " ").join(spelt)

    return LineCode(text, f"for each cell what stands {' and then '.join(places)}: {_explained(spelling)}")


def _explained(spelling: _Spelling) -> str:
    return ", ".join([*spelling.legend, f"{spelling.empty} = nothing"])


def _listed(kind: LayerKind, naming: Naming, spelling: _Spelling, board: Board) -> ListCode:
    is_number = isinstance(kind.value, NumberValue)

    def text(entries: Entries) -> str:
        slots = kind.support.headings(entries, board) or kind.slots(board)
        spell = str if is_number else spelling.spell
        spelt = (spell(entries[slot]) if slot in entries else spelling.empty for slot in slots)
        return (" " if is_number or not spelling.alphabet else "").join(spelt) or spelling.empty

    order = "in alphabetical order" if kind.support.title is not None else "in order"
    if kind.support.title == "":
        return ListCode(text, f"the {naming.noun} of each letter, {order}, with spaces between them")
    each = f"each of the {kind.support.title}" if kind.support.title else "each place"
    legend = "" if is_number else f": {', '.join(spelling.legend)}"
    return ListCode(text, f"the {naming.noun} for {each}, {order}{legend}, or {spelling.empty} for none")


def code_of(kind: LayerKind, naming: Naming, board: Board) -> Code:
    if isinstance(kind, Lines):
        return _turns(kind, naming, board) if kind.support.key == ("cell",) else _fenced_sides(kind, board)
    if kind.support.form == LINK:
        return _links_met(kind)
    if kind.support.form == PATH:
        return _places_on_paths(kind, naming)
    if kind.support.form == SET or (kind.value.relative and kind.support.key == ("cell",) and _on_board(kind, board)):
        return _stretches(kind, naming)
    spelling = _spelling(kind, naming, board)
    if not _on_board(kind, board):
        return _listed(kind, naming, spelling, board)
    if spelling.alphabet is None or set(kind.slots(board)) - set(board.places()):
        return _at_cells(kind, spelling, board)

    def characters(entries: Entries) -> dict[Site, str]:
        return {cell: spelling.spell(token) for cell, token in entries.items() if isinstance(cell, Site)}

    return CellCode(characters, spelling.legend, spelling.alphabet, spelling.empty, kind.value.binary)


def _on_board(kind: LayerKind, board: Board) -> bool:
    return any(isinstance(slot, Site) and board.covers(slot) for slot in kind.slots(board))


def is_extended(kind: LayerKind) -> bool:
    """Whether one element of a solution may cover several cells."""
    return isinstance(kind, Lines | Arrows) or kind.value.relative or kind.support.form in (LINK, PATH, SET)


def has_value_text(kind: LayerKind) -> bool:
    return not (isinstance(kind, Lines | Arrows) or kind.value.binary or kind.value.relative)


def value_text(kind: LayerKind, token: Token) -> str:
    """What tells one element of a solution from another at the same place; nothing for a mark, a line or a part."""
    return ",".join(map(str, parts_of(token))) if has_value_text(kind) else ""

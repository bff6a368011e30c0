"""puzz.link's types, which are the rows of types/*.toml, and their boards as URLs and files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations
from typing import Any

from gridrules.base.errors import InputError, located, quote
from gridrules.formats.puzzlink import data
from gridrules.formats.puzzlink.address import Address, url_of
from gridrules.formats.puzzlink.board import ANSWERS, MARK, STEPS, Board, Site, first_sites, towards
from gridrules.formats.puzzlink.files import Lines, read_file, write_file
from gridrules.formats.puzzlink.sites import sites
from gridrules.formats.puzzlink.url_extras import only_site
from gridrules.formats.puzzlink.urls import read_body, write_body

ROWS = "types/*.toml"
_ALIASES = re.compile(r'^aliases = "(.*)"', re.MULTILINE)
_VERSION = re.compile(r"pzprv3(?:\.([0-9]))?")


@dataclass(frozen=True)
class Type:
    """A row, with what some flags change in it."""

    name: str
    row: data.Section
    flags: str = ""

    def get(self, key: str, default: Any = "") -> Any:
        return self.row.get(key, default)

    def with_flags(self, flags: set[str]) -> "Type":
        """The flags that are not known stay out; `require_flags` refuses them."""
        row = data.section(ROWS, self.name)
        for key, wanted in (("flags", True), ("unflagged", False)):
            for flag, changes in data.section(ROWS, self.name).get(key, {}).items():
                if (flag in flags) == wanted and isinstance(changes, dict):
                    row = data.merged(row, changes)
        return replace(self, row=row, flags="".join(flag for flag in row.get("flags", {}) if flag in flags))

    def require_flags(self, flags: set[str]) -> None:
        for flag in sorted(flags):
            meaning = self.get("flags", {}).get(flag)
            if meaning is None:
                raise InputError(f"the flag '{flag}' is unknown, and may change the rules")
            if isinstance(meaning, str):
                raise InputError(f"the flag '{flag}' selects a variant that we lack: {meaning}")

    def variants(self) -> Iterator["Type"]:
        """With each choice of the flags that change the rules, the fewest first."""
        always = set(self.get("always"))
        changing = [
            flag
            for flag, changes in self.get("flags", {}).items()
            if isinstance(changes, dict) and (changes.keys() - {"url"} or flag in self.get("unflagged", {}))
        ]
        for count in range(len(changing) + 1):
            yield from (self.with_flags(always | set(flags)) for flags in combinations(changing, count))


@cache
def _names() -> dict[str, str]:
    texts = data.texts(ROWS)
    return {alias: name for name, text in texts.items() for alias in [name, *" ".join(_ALIASES.findall(text)).split()]}


def type_named(name: str) -> Type:
    if name not in _names():
        raise unsupported(name)
    return Type(_names()[name], data.section(ROWS, _names()[name]))


def unsupported(name: str) -> InputError:
    return InputError(f"the puzz.link type {quote(name)} is not supported")


def types_of(genre: str) -> list[Type]:
    """Every type and variant that becomes a genre. Those that add the least to it come first."""
    texts = data.texts(ROWS)
    names = [name for name, text in texts.items() if f'"{genre}"' in text]
    names += [name for name, text in texts.items() if any(f'like = "{other}"' in text for other in names)]
    found = [variant for name in dict.fromkeys(names) for variant in type_named(name).variants()]
    return sorted((each for each in found if each.get("genre") == genre), key=lambda each: len(each.flags))


def settle(kind: Type, board: Board) -> Board:
    """Give the board the one form that URLs and files can agree on."""
    for name in kind.get("once").split():
        only_site(board, name, sites(board, "cell"))
    edges = set(sites(board, "edge")) if kind.get("walled") else set()
    for cell in board.fields[kind.get("walled")] if edges else ():
        board.fields["border"] |= dict.fromkeys(edges & {towards(cell, step) for step in STEPS}, MARK)
    if board.fields["room"]:
        rooms = board.rooms()
        firsts = first_sites(rooms)
        numbers: dict[Site, str] = {}
        for cell, number in sorted(board.fields["room"].items()):
            if cell not in rooms or numbers.setdefault(firsts[rooms[cell]], number) != number:
                raise InputError(f"{board.place('room', cell)}: puzz.link holds one number for each region")
            board.sources["room", firsts[rooms[cell]]] = board.sources.get(("room", cell), "room")
        board.fields["room"] = numbers
    return board


def _proper(kind: Type, board: Board) -> tuple[Type, Board]:
    """Some types were split off from another, under whose name older URLs and files still have them."""
    signs = board.flags | board.words | {name for name, tokens in board.fields.items() if tokens}
    for sign, name in kind.get("becomes", {}).items():
        if sign in signs:
            board.flags -= {sign, *kind.get("always")}
            kind = type_named(name)
            break
    kind = kind.with_flags(board.flags)
    return kind, settle(kind, board)


def board_of_url(address: Address) -> tuple[Type, Board]:
    kind = type_named(address.name).with_flags(set(address.flags))
    with located(address.name):
        rows, cols, reader = address.body()
        board = Board(rows, cols, set(address.flags))
        read_body(kind.get("url"), reader, board)
        return _proper(kind, board)


def board_of_file(lines: list[str]) -> tuple[Type, Board]:
    version = _VERSION.fullmatch(lines[0])
    if not version or len(lines) < 2:
        raise InputError(f"a pzprv3 file begins with the line 'pzprv3' and a line with its type, not {quote(lines[0])}")
    kind = type_named(lines[1])
    with located(lines[1]):
        return _proper(kind, read_file(kind.get("file"), int(version[1] or 0), Lines(lines, 2), kind.get("one-size")))


def url_of_board(kind: Type, board: Board) -> str:
    board = board.copy(without=ANSWERS)
    body = write_body(kind.get("url"), board)
    url = url_of(kind.get("url-name", kind.name), kind.flags, board.rows, board.cols, body)
    _require_same(kind, board, *board_of_url(Address.parse(url)), "the URL")
    return url


def file_of_board(kind: Type, board: Board) -> str:
    board = replace(board, flags=set(kind.flags))
    version, lines = write_file(kind.get("file"), board, kind.get("one-size"))
    lines = [f"pzprv3.{version}" if version else "pzprv3", kind.name, *lines]
    _require_same(kind, board, *board_of_file([line.strip() for line in lines]), "a pzprv3 file")
    return "\n".join(lines) + "\n"


def _require_same(kind: Type, board: Board, kind_read: Type, board_read: Board, medium: str) -> None:
    """Reading back what was written shows whatever the codecs have no place for."""
    if kind_read.name != kind.name:
        raise InputError(f"puzz.link would open this puzzle as {kind_read.name}")
    for name, site in board.differences(board_read):
        raise InputError(f"{board.place(name, site)}: {medium} has no place for it")

"""One layer of a row: which entries of a board it takes, and which it puts there."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.board import EMPTY, MARK, Board, Site, position
from gridrules.formats.puzzlink.tables import Entry, Table, table


def selector(source: str, default: str = "clue") -> Table:
    """A table, in which `FIELD` copies the field's tokens and `FIELD=TOKEN` gives a mark."""
    entries = []
    for entry in filter(None, map(str.strip, source.split(";"))):
        if re.fullmatch(r"\w+", entry):
            entries.append(f"{{t:*}} {entry}={{t}}")
        else:
            entries.append(f"{MARK} {entry}" if re.match(r"\w+=", entry) else entry)
    return table(";".join(entries), default)


def matches(board: Board, tokens: Table, places: Iterable[Site]) -> dict[Site, tuple[str, Entry]]:
    """The text and the entry of a table for each site that one fits."""
    fields = [board.fields[name] for name in tokens.names]
    if not any(fields) and not any(entry.spell({}) for entry in tokens.entries):
        return {}
    known: dict[tuple[str, ...], tuple[str, Entry] | None] = {}
    found = {}
    for site in places:
        held = tuple(each.get(site, EMPTY) for each in fields)
        if held not in known:
            named = dict(zip(tokens.names, held, strict=True))
            known[held] = next(((text, entry) for entry in tokens.entries if (text := entry.spell(named))), None)
        if match := known[held]:
            found[site] = match
    return found


@dataclass
class Transfer:
    """A board on its way to or from an instance."""

    board: Board
    # Reading: the entries that some layer has taken, and the cells whose answer is missing.
    used: set[tuple[str, Site]] = field(default_factory=set)
    undecided: set[Site] = field(default_factory=set)
    # Writing: what must hold once all layers are on the board.
    checks: list[Callable[[], None]] = field(default_factory=list)


@dataclass
class Layer:
    """`key` is its place in an instance, such as `clues.numbers`."""

    key: str
    options: Mapping[str, Any]
    transfer: Transfer

    @property
    def board(self) -> Board:
        return self.transfer.board

    @property
    def name(self) -> str:
        return self.key.partition(".")[2]

    @cached_property
    def _from(self) -> Table:
        return self._table("from")

    def _table(self, option: str) -> Table:
        default = "answer" if option == "from" and self.key.startswith("solution.") else "clue"
        return selector(self.options.get(option, ""), default)

    def select(self, option: str, places: Iterable[Site]) -> dict[Site, str]:
        """The tokens that an option such as `without` picks, which stay for other layers to take."""
        return {site: text for site, (text, _) in matches(self.board, self._table(option), places).items()}

    def peek(self, places: Iterable[Site]) -> dict[Site, str]:
        places = list(places)
        return self.select("from", places) | self.select("printed", places)

    def take(self, places: Iterable[Site]) -> dict[Site, str]:
        places, used = list(places), self.transfer.used
        tokens = self.select("printed", places)
        for site, (text, entry) in matches(self.board, self._from, places).items():
            entries = {(name, site) for name in entry.fields}
            if tokens.get(site, text) == text and not (self.options.get("rest") and entries & used):
                tokens[site] = text
                used |= entries
        if self.options.get("complete"):
            self.transfer.undecided |= {*places} - tokens.keys() - self.select("without", places).keys()
        return {site: tokens[site] for site in places if tokens.get(site, EMPTY) != EMPTY}

    def error(self, site: Site, message: str) -> InputError:
        return InputError(f"{self.key} at {position(site)}: {message}")

    def put(self, site: Site, token: str) -> None:
        # Another layer may have said it already, as a number does of its block.
        said, entry = matches(self.board, self._from, [site]).get(site, (None, None))
        if entry and said == token and any(self.board.get(name, site) != EMPTY for name in entry.fields):
            return
        readings = self._from.readings(token)
        if not readings and token != EMPTY:
            raise self.error(site, f"puzz.link has no way to write {quote(token)}")
        for tokens in readings:
            if all(self.board.get(name, site) in (EMPTY, wanted) for name, wanted in tokens.items()):
                self.board.put(site, tokens)
                self.board.sources |= {(name, site): self.key for name in tokens}
                return
        if token != EMPTY:
            raise self.error(site, "puzz.link cannot hold it together with what else stands there")

    def put_all(self, places: Iterable[Site], tokens: Mapping[Site, str]) -> None:
        """Give each site its token or none, and see in the end that the board still says so."""
        places, same = list(places), self.options.get("writes", {})
        for site in tokens.keys() - set(places):
            raise self.error(site, "puzz.link has no place for it")
        wanted = {site: same.get(tokens.get(site), tokens.get(site, EMPTY)) for site in places}
        printed = self.select("printed", places)
        skipped = self.select("without", places)
        spells_blank = bool(self._from.readings(EMPTY))
        for site, token in wanted.items():
            if site not in printed and (token != EMPTY or (spells_blank and site not in skipped)):
                self.put(site, token)

        def check() -> None:
            found = self.peek(places)
            for site, token in wanted.items():
                if found.get(site, EMPTY) != token and not (self.options.get("rest") and token == EMPTY):
                    raise self.error(site, f"puzz.link would have {quote(found.get(site, EMPTY))}, not {quote(token)}")

        self.transfer.checks.append(check)


def rows_of(rows: list[list[Site]], tokens: Mapping[Site, object]) -> list[str]:
    return [" ".join(str(tokens.get(site, EMPTY)) for site in row) for row in rows]


def tokens_of(rows: list[list[Site]], layer: list[str] | None) -> dict[Site, str]:
    """The inverse of `rows_of`."""
    pairs = zip((site for row in rows for site in row), " ".join(layer or []).split(), strict=False)
    return {site: token for site, token in pairs if token != EMPTY}


def value_of(token: str) -> int | str:
    """A token as JSON has it outside a grid."""
    return int(token) if re.fullmatch("-?[0-9]+", token) else token


def token_of(value: object) -> str:
    """The inverse of `value_of`. Where there is no value, there is a mark."""
    if isinstance(value, list):
        return ",".join(map(str, value))
    return MARK if value is None else str(value)


class Shape:
    """How a layer's JSON is laid out. `write` gets None for a layer that the instance lacks."""

    def __init__(self, layer: Layer) -> None:
        self.layer, self.board, self.options = layer, layer.board, layer.options

    def read(self) -> Any:
        raise NotImplementedError

    def write(self, value: Any) -> None:
        raise NotImplementedError

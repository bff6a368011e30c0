"""The steps of a URL's body or of a file, as a type's row names them: `CODEC[@SITES][:FIELD][?][<VERSION]`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.board import EMPTY, Board, Site
from gridrules.formats.puzzlink.data import Section, section
from gridrules.formats.puzzlink.sites import sites, sorts
from gridrules.formats.puzzlink.tables import Table, Tokens, table

_STEP = re.compile(r"([\w-]+)(?:@([\w+-]+))?(?::([^?<>]+))?(\?)?(?:(<|>=)(\d))?")
_SORTS = ("nook", "top", "left", "outside", "rim", "upright", "flat", "vertex", "cell")


@dataclass(frozen=True)
class Step:
    """`optional`: it is left out when it has nothing to say. `versions`: those of the file format that have it."""

    options: Section
    optional: bool
    versions: range

    @property
    def kind(self) -> str:
        return str(self.options["kind"])

    @property
    def field(self) -> str:
        return str(self.options.get("field", "clue"))

    @property
    def names(self) -> list[str]:
        """The fields that the step holds."""
        return [name for each in self._tables.values() for name in each.names] if self._tables else [self.field]

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {key: table(self.options[key], self.field) for key in ("tokens", *_SORTS) if key in self.options}

    def sites(self, board: Board) -> list[Site]:
        found = sites(board, self.options.get("sites", "cell"))
        if "where" in self.options:
            return [site for site in found if site in board.fields[self.options["where"]]]
        return found

    def table(self, board: Board, site: Site) -> Table:
        if len(self._tables) > 1:
            return self._tables[next((sort for sort in sorts(board, site) if sort in self._tables), "tokens")]
        return self._tables["tokens"]

    def tokens(self, board: Board, site: Site) -> Tokens:
        """What the board has at a site, of the fields that the step holds."""
        found = ((name, board.get(name, site)) for name in self.table(board, site).names)
        return {name: token for name, token in found if token != EMPTY}

    def spell(self, board: Board, site: Site) -> str:
        tokens = self.tokens(board, site)
        text = self.table(board, site).spell(tokens)
        if text is None:
            raise self.unwritable(board, site, tokens)
        return text

    def is_blank(self, board: Board) -> bool:
        return not any(self.tokens(board, site) for site in self.sites(board))

    def unwritable(self, board: Board, site: Site, tokens: Tokens) -> InputError:
        limit = f"; it holds {self.options['holds']}" if "holds" in self.options else ""
        name = max(tokens, key=lambda name: len(tokens[name]), default=self.field)
        what = " with ".join(f"{key} {quote(token)}" for key, token in tokens.items()) or "a blank"
        return InputError(f"{board.place(name, site)}: puzz.link has no way to write {what} here{limit}")


def steps(codecs: str, text: str) -> Iterator[Step]:
    for word in text.split():
        parts = _STEP.fullmatch(word)
        if not parts:
            raise ValueError(f"no step: {word}")
        name, where, field, optional, bound, version = parts.groups()
        options = section(codecs, name) | {key: value for key, value in (("sites", where), ("field", field)) if value}
        if "steps" in options:
            yield from steps(codecs, options["steps"])
        elif bound == "<":
            yield Step(options, bool(optional), range(int(version)))
        else:
            yield Step(options, bool(optional), range(int(version or 0), 10))

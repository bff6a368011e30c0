"""Split a file's text into the pieces that hold one instance each: JSON values, entries of lists, and URLs.

A piece that is broken ends where the next one seems to start, so a mistake costs one error and no other piece.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json, has_bad_bytes, parse_json, plain_spaces, require_syntax, value_end
from gridrules.formats.links import URL_START, urls_in

_SPACE = re.compile(r"\s*")
# Comments and Markdown fences. In `#1: URL` the sign numbers a puzzle, and `//host/` starts a URL.
_GAP = re.compile(r"(?:\s++|#(?!\d.*://).*+|//(?![\w.]+/).*+|```\w*+)*+")
_AFTER_VALUE = re.compile(r"(\s*+)(,?)(\s*+)(.?)")
_KEY = re.compile(r'"\s*:')
# A line with a URL that is no part of JSON, although it may start with a bracket.
_LINK_LINE = re.compile(rf'[^"{{\n]{{0,1000}}?(?:{URL_START.pattern})', re.IGNORECASE)
_LINE_START = re.compile(rf"\n( *+)(?:[{{\[]|{_LINK_LINE.pattern})", re.IGNORECASE)


@dataclass(frozen=True)
class Piece:
    """It has a `url`, an `error`, or else `data`. `entry` is its number in a list."""

    line: int
    data: Json = None
    url: str | None = None
    error: str | None = None
    entry: int | None = None
    is_one_line: bool = True
    # Whether the value, list or line that it comes from is all that the file holds.
    fills_file: bool = False


class _Splitter:
    def __init__(self, text: str) -> None:
        self._text = plain_spaces(text)
        self._counted, self._line, self._line_start = 0, 1, 0

    def pieces(self) -> Iterator[Piece]:
        start = self._skip(_GAP, 0)
        first = start
        while start < len(self._text):
            found, end = self._at(start)
            following = self._skip(_GAP, end)
            if start == first and following == len(self._text):
                found = [replace(piece, fills_file=True) for piece in found]
            yield from found
            start = following

    def _skip(self, pattern: re.Pattern[str], start: int) -> int:
        skipped = pattern.match(self._text, start)
        return skipped.end() if skipped else start

    def _place(self, offset: int) -> tuple[int, int]:
        """The line and column. Offsets must not fall from one call to the next."""
        if breaks := self._text.count("\n", self._counted, offset):
            self._line += breaks
            self._line_start = self._text.rfind("\n", self._counted, offset) + 1
        self._counted = offset
        return self._line, offset - self._line_start + 1

    def _at(self, start: int) -> tuple[list[Piece], int]:
        """The pieces that start here, and where they end."""
        text = self._text
        if text[start] == "{":
            return self._object(start)
        if text[start] == "[" and not _LINK_LINE.match(text, start):
            return self._list(start)
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        words, (line, _) = text[start:end], self._place(start)
        # A URL in a scrap of JSON may be just the source of a puzzle.
        if _KEY.search(words):
            return self._broken(start, self._next_start(start, 0))
        if urls := urls_in(words):
            return [Piece(line, url=url) for url in urls], end
        if value_end(words, 0) == len(words.rstrip()):
            return [self._parsed(start, end)], end
        return [Piece(line, error=_no_instance(words, line))], end

    def _object(self, start: int) -> tuple[list[Piece], int]:
        end = value_end(self._text, start)
        if end is None or (after := self._after(start, end)) is None:
            return self._broken(start, self._next_start(start, self._place(start)[1] - 1))
        return [self._parsed(start, end)], after

    def _after(self, start: int, end: int) -> int | None:
        """Where the next piece may start. None if the value seems to go on, having been closed too early."""
        following = _AFTER_VALUE.match(self._text, end)
        assert following
        before, comma, behind, sign = following.groups()
        if "\n" not in before + behind:
            goes_on = sign not in ("", "{", "[", "#", "/", "`")
        else:
            is_open = bool(comma) or self._text.find("\n", start, end) >= 0
            goes_on = is_open and sign in ('"', "}", "]", ":")
        return None if goes_on else following.end(2)

    def _list(self, start: int) -> tuple[list[Piece], int]:
        text = self._text
        end = value_end(text, start)
        position = self._skip(_SPACE, start + 1)
        if end is None or (after := self._after(start, end)) is None:
            # The entries of a list look like instances on lines of their own, but the list is one mistake.
            if text.startswith("{", position):
                return self._broken(start, len(text))
            return self._broken(start, self._next_start(start, self._place(start)[1] - 1))
        if not (text.startswith("{", position) or URL_START.match(text, position + 1)):
            return [self._parsed(start, end)], after
        entries: list[Piece] = []
        first_line, _ = self._place(start)
        while position < end and (entry_end := value_end(text, position)):
            piece = self._parsed(position, entry_end)
            url = piece.data if isinstance(piece.data, str) and URL_START.match(piece.data) else None
            entries.append(Piece(first_line, piece.data, url, piece.error, len(entries) + 1))
            position = self._skip(_SPACE, self._skip(_SPACE, entry_end) + 1)
        return entries, after

    def _next_start(self, start: int, indent: int) -> int:
        for found in _LINE_START.finditer(self._text, start):
            if len(found[1]) <= indent:
                return found.start()
        return len(self._text)

    def _parsed(self, start: int, end: int) -> Piece:
        text, (line, column) = self._text[start:end], self._place(start)
        try:
            return Piece(line, parse_json(text, line, column), is_one_line="\n" not in text)
        except InputError as error:
            return Piece(line, error=str(error), is_one_line="\n" not in text)

    def _broken(self, start: int, end: int) -> tuple[list[Piece], int]:
        text, (line, column) = self._text[start:end].rstrip(), self._place(start)
        try:
            require_syntax(text, line, column)
        except InputError as error:
            return [Piece(line, error=str(error), is_one_line="\n" not in text)], end
        return [Piece(line, error=f"line {line}: not valid JSON: more of it follows its closing bracket")], end


def _no_instance(words: str, line: int) -> str:
    if has_bad_bytes(words):
        return f"line {line}: this is not UTF-8 or UTF-16 text; save the file as UTF-8"
    return f"line {line}: expected a JSON object, a URL or a comment after #, but found {quote(words[:100].rstrip())}"


def split(text: str) -> Iterator[Piece]:
    return _Splitter(text).pieces()


def may_hold_instances(text: str) -> bool:
    return "{" in text or URL_START.search(text) is not None

"""A sheet of terminal columns, on which wide characters keep their place."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from gridrules.base.errors import printable

_WAYS = "nesw"
# Indexed by the arms that a character has, with north as the lowest bit.
_LIGHT, _HEAVY = " │─└││┌├─┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
_STAND_INS = {
    "└┌├┘┴┐┤┬┼┗┏┣┛┻┓┫┳╋╹╺╻╸": "+" * 22,
    "│─┃━█▒·×−÷╱╲": "|-!=#%.x-//\\",
    "←→↑↓↖↗↘↙": "<>^vFTJL",
    "★●○◍•◇☾☼☁▲♣◆✶□": "*@oQ*$)SCATS*O",
    "═║╌╎╳░▓◦∘■▦△⬡≈«»°∧∨◤◥◢◣▶▼◀¤▽◈▣◉": "=H-:X:%oo#%AH~<>o^vF7JL>v<?VDEG",
    "⇐⇒⇑⇓⇖⇗⇘⇙┅┇": "<>^vFTJL~:",
    "┊┈╶╷╴╵⬠▫∞–↕↔◎⊞": ":~-,-'Po8-I-O+",
    "▘▝▖▗▀▄▌▐▞▚▛▜▙▟": "`',.^_[]/\\FTLJ",
}
_ASCII = str.maketrans("".join(_STAND_INS), "".join(_STAND_INS.values()))


def junction(ways: Iterable[str], heavy: bool = False) -> str:
    return (_HEAVY if heavy else _LIGHT)[sum(1 << _WAYS.index(way) for way in set(ways))]


def _columns(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def width(text: str) -> int:
    return len(text) if text.isascii() and text.isprintable() else sum(map(_columns, printable(text)))


def encodable(text: str, encoding: str | None) -> str:
    """The text with ASCII in place of its box-drawing, if the encoding lacks that."""
    try:
        (_LIGHT + _HEAVY).encode(encoding or "utf-8")
    except UnicodeEncodeError:
        return text.translate(_ASCII)
    return text


def beside(blocks: list[str], gap: int = 4) -> str:
    split = [block.split("\n") for block in blocks]
    widths = [max(map(width, lines)) + gap for lines in split]
    rows = (zip(row, widths, strict=True) for row in zip_longest(*split, fillvalue=""))
    return "\n".join("".join(line + " " * (room - width(line)) for line, room in row).rstrip() for row in rows)


class Screen:
    """Coordinates may be negative. Whatever is put later covers what was there."""

    def __init__(self) -> None:
        self._rows: dict[int, dict[int, str]] = {}

    def put(self, y: int, x: int, text: str) -> None:
        row = self._rows.setdefault(y, {})
        for char in printable(text):
            if not (columns := _columns(char)):
                base = x - 1 if row.get(x - 1) != "" else x - 2
                row[base] = row.get(base, " ") + char
                continue
            # The second column of a wide character is empty, and covering half of one blanks the other half.
            if row.get(x) == "":
                row[x - 1] = " "
            if row.get(x + columns) == "":
                row[x + columns] = " "
            row[x] = char
            if columns == 2:
                row[x + 1] = ""
            x += columns

    def centre(self, y: int, x: int, text: str) -> None:
        self.put(y, x - width(text) // 2, text)

    def __str__(self) -> str:
        rows = {y: row for y, row in self._rows.items() if row}
        if not rows:
            return ""
        left = min(min(row) for row in rows.values())
        lines = (rows.get(y, {left: " "}) for y in range(min(rows), max(rows) + 1))
        return "\n".join("".join(row.get(x, " ") for x in range(left, max(row) + 1)).rstrip() for row in lines)


def site_name(position: Iterable[float]) -> str:
    return "r{}c{}".format(*position)


def flow(blocks: Sequence[str], columns: int, gap: int, separator: str = "\n") -> str:
    rows: list[list[str]] = []
    used = 0
    for block in blocks:
        room = max(map(width, block.split("\n")))
        if not rows or used + room > columns:
            rows.append([])
            used = 0
        rows[-1].append(block)
        used += room + gap
    return separator.join(beside(row, gap) for row in rows)

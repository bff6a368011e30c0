"""The codes for the tokens that only one or two types have."""

from itertools import product

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.codes import EMPTY, GAPS, UNKNOWN, natural, plain_runs, table_runs
from gridrules.formats.puzzlink.reader import DIGITS, Reader, spell

_DIRECTIONS = ("", "n", "s", "w", "e")


def _read_arrow(reader: Reader) -> str:
    if reader.skip("-"):
        direction, width = reader.number(5), 3
    else:
        wide, direction = divmod(reader.number(10), 5)
        width = 1 + wide
    count = UNKNOWN if width == 1 and reader.skip(".") else str(reader.number(16, width))
    if direction:
        return f"{count},{_DIRECTIONS[direction]}"
    if count != UNKNOWN:
        raise InputError(f"the clue {count} has no arrow; puzz.link accepts no answer to such a puzzle")
    return UNKNOWN


def _write_arrow(token: str) -> str:
    count, _, name = token.partition(",")
    if name not in _DIRECTIONS or (not name and count != UNKNOWN):
        raise InputError(f"the URL has no way to write {quote(token)}")
    direction = _DIRECTIONS.index(name)
    if count == UNKNOWN:
        return f"{direction}."
    number = natural(count, 16**3 - 1)
    return f"{direction if number < 16 else direction + 5}{number:x}" if number < 256 else f"-{direction}{number:x}"


def _read_hitori(reader: Reader) -> str:
    if reader.skip("@") or reader.skip("%"):
        return UNKNOWN
    return str(reader.number(36, 2 if reader.skip("-") else 1))


def _write_hitori(token: str) -> str:
    if token == UNKNOWN:
        return "@"
    number = natural(token, 36**2 - 1)
    return DIGITS[number] if number < 36 else "-" + spell(number, 36, 2)


def _tapa_spellings() -> dict[str, list[str]]:
    """Clues of several numbers are counted through from a0, with ? before 1."""
    clusters = [
        ",".join(cluster)
        for size, most in ((2, 5), (3, 3), (4, 1))
        for cluster in product("?12345"[: most + 1], repeat=size)
    ]
    spellings = {cluster: [spell(360 + index, 36, 2)] for index, cluster in enumerate(clusters)}
    return spellings | {digit: [digit] for digit in "012345678"} | {UNKNOWN: ["."], "1,1,1,1": ["9"]}


_UP_TO_FOUR = {str(number): DIGITS[number:15:5] for number in range(5)}

ARROWS = plain_runs(DIGITS[10:], _read_arrow, _write_arrow)
HITORI = plain_runs(EMPTY, _read_hitori, _write_hitori)
TAPA = table_runs(GAPS, _tapa_spellings())
SMALL_NUMBERS = table_runs(GAPS, _UP_TO_FOUR | {UNKNOWN: "."}, overhang=2)
TREES = table_runs(DIGITS[18:], {"#": DIGITS[:18]})
# A dot's colour only paints the finished picture.
DOTS = table_runs(GAPS, {"white": DIGITS[0:16:2], "black": DIGITS[1:16:2]}, overhang=7)

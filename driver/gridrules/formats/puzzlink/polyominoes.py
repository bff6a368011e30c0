"""The polyominoes that have a letter, in puzz.link's order."""

from collections.abc import Iterable

from gridrules.formats.puzzlink.board import MARK, Site

PENTOMINOES = {
    "F": "..#/###/.#.",
    "I": "#/#/#/#/#",
    "L": ".#/.#/.#/##",
    "N": ".#/.#/##/#.",
    "P": ".#/##/##",
    "T": "..#/###/..#",
    "U": "##/.#/##",
    "V": "..#/..#/###",
    "W": "..#/.##/##.",
    "X": ".#./###/.#.",
    "Y": ".#/.#/##/.#",
    "Z": "..#/###/#..",
}
TETROMINOES = {"I": "####", "L": "###/#..", "O": "##/##", "S": ".##/##.", "T": "###/.#."}


def free_form(cells: Iterable[Site]) -> tuple[Site, ...]:
    """The least of the cells' turned and mirrored forms."""
    forms = []
    for turn in range(8):
        cells = [(y, -x) if turn == 4 else (x, -y) for y, x in cells]
        top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
        forms.append(tuple(sorted((y - top, x - left) for y, x in cells)))
    return min(forms)


def form_of(piece: str) -> tuple[Site, ...]:
    """The free form of a piece that is drawn with a slash between its rows."""
    rows = enumerate(piece.split("/"))
    return free_form((2 * y, 2 * x) for y, row in rows for x, char in enumerate(row) if char == MARK)

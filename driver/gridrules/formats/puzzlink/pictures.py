"""Small pictures, as a board keeps them: their rows with slashes between, and a figure's cells with commas."""

import re

from gridrules.base.errors import InputError, quote
from gridrules.base.limits import MAX_SIDE
from gridrules.formats.puzzlink.board import EMPTY, MARK, Board
from gridrules.formats.puzzlink.data import Section
from gridrules.formats.puzzlink.reader import DIGITS, spell

EAST, SOUTH = 1, 2


def read_item(bank: Section, text: str) -> str:
    """A bank's word, or its piece: the width, the height, and five cells to a character without the last zeros."""
    if not re.fullmatch(bank["item"], text):
        raise InputError(f"{quote(text)} is no {bank['noun']}")
    if bank["noun"] == "word":
        return text
    width, height = int(text[0], 36), int(text[1], 36)
    bits = "".join(f"{int(char, 32):05b}" for char in text[2:]).ljust(width * height, "0")
    cells = bits.replace("0", EMPTY).replace("1", MARK)
    return "/".join(cells[row * width : (row + 1) * width] for row in range(height))


def write_item(bank: Section, item: str) -> str:
    if bank["noun"] == "word":
        return read_item(bank, item)
    rows = item.split("/")
    if max(len(rows), len(rows[0])) >= len(DIGITS):
        raise InputError(f"puzz.link has pieces of at most {len(DIGITS) - 1} rows and columns")
    bits = "".join("1" if char == MARK else "0" for row in rows for char in row)
    cells = "".join(DIGITS[int(bits[start : start + 5].ljust(5, "0"), 2)] for start in range(0, len(bits), 5))
    return spell(len(rows[0]), 36) + spell(len(rows), 36) + cells.rstrip("0")


def is_tight(bank: Section, text: str) -> bool:
    """Whether a piece reaches the last row and column of its box, as it does unless it is cut off."""
    rows = read_item(bank, text).split("/")
    return bank["noun"] == "word" or (MARK in rows[-1] and all(MARK in column for column in zip(*rows, strict=True)))


def preset(bank: Section, key: str) -> list[str]:
    return [read_item(bank, text) for text in bank["presets"][key].split()]


def write_bank(bank: Section, items: list[str]) -> tuple[str, list[str]]:
    """The key of the preset that has these items, or else their spellings."""
    texts = [write_item(bank, item) for item in items]
    key = next((key for key, listed in bank["presets"].items() if listed.split() == texts), "")
    return key, [] if key else texts


def require_figure_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"a figure has 1 to {MAX_SIDE} rows and columns, not {height} by {width}")


def figure_of(links: list[int], width: int) -> str:
    """Each cell's exits, from its links to the east and south."""
    if any(link & EAST for link in links[width - 1 :: width]) or any(link & SOUTH for link in links[-width:]):
        raise InputError("a line leaves the figure's box")
    if not any(links):
        raise InputError("the figure has no line")
    tokens = []
    for cell, link in enumerate(links):
        north, west = cell >= width and links[cell - width] & SOUTH, cell and links[cell - 1] & EAST
        present = zip("nesw", (north, link & EAST, link & SOUTH, west), strict=True)
        tokens.append("".join(name for name, there in present if there) or EMPTY)
    return "/".join(",".join(tokens[start : start + width]) for start in range(0, len(tokens), width))


def links_of(figure: str) -> tuple[list[int], int]:
    """The inverse of `figure_of`."""
    tokens, width = re.split("[,/]", figure), figure.partition("/")[0].count(",") + 1
    require_figure_size(width, len(tokens) // width)
    links = [(EAST if "e" in token else 0) + (SOUTH if "s" in token else 0) for token in tokens]
    if list(map(set, re.split("[,/]", figure_of(links, width)))) != list(map(set, tokens)):
        raise InputError("the exits of neighbouring cells do not match")
    return links, width


def indexed(board: Board) -> tuple[Board, list[str]]:
    """The board with each figure replaced by its index, and the different figures in reading order."""
    figures = list(dict.fromkeys(board.items("figure")))
    numbered, order = board.copy(), board.fields["order"]
    by_index = {order.get(site): figure for site, figure in board.fields["figure"].items()}
    if order and by_index.keys() == set(map(str, range(len(by_index)))):
        numbered.fields["figure"] = dict(order)
        return numbered, [by_index[str(index)] for index in range(len(by_index))]
    numbered.fields["figure"] = {site: str(figures.index(figure)) for site, figure in board.fields["figure"].items()}
    return numbered, figures


def put_figures(board: Board, figures: list[str]) -> None:
    """The inverse of `indexed`. Indices that are not in reading order stay in the field `order`."""
    used = sorted(set(map(int, board.items("figure"))))
    order = {site: str(used.index(int(index))) for site, index in board.fields["figure"].items()}
    for site, index in board.fields["figure"].items():
        if int(index) >= len(figures):
            raise InputError(f"{board.place('figure', site)}: there is no shape {int(index) + 1}")
        board.fields["figure"][site] = figures[int(index)]
    if indexed(board)[0].fields["figure"] != order:
        board.fields["order"] = order

"""The lines of a pzprv3 file, after its type, to a board and back. codecs/file.toml has the tables."""

import re
from collections.abc import Callable, Iterator

from gridrules.base.errors import InputError, counted, located, quote
from gridrules.formats.puzzlink import pictures
from gridrules.formats.puzzlink.address import side_length
from gridrules.formats.puzzlink.board import ANSWERS, EMPTY, MARK, Board, Site, components
from gridrules.formats.puzzlink.data import section
from gridrules.formats.puzzlink.gates import number_blocks
from gridrules.formats.puzzlink.sites import grid, sites
from gridrules.formats.puzzlink.steps import Step, steps
from gridrules.formats.puzzlink.url_extras import CODECS as URL_CODECS
from gridrules.formats.puzzlink.url_extras import only_count, only_site, put_borders

CODECS = "codecs/file.toml"


class Lines:
    """Hands out a file's lines. `at` is the number of the last one taken."""

    def __init__(self, lines: list[str], at: int) -> None:
        self._lines, self.at = lines, at

    def ended(self) -> bool:
        return not any(self._lines[self.at :])

    def peek(self) -> str:
        return self._lines[self.at] if self.at < len(self._lines) else ""

    def take(self) -> str:
        if self.at >= len(self._lines):
            raise InputError(f"the file is cut off: it ends after line {len(self._lines)}")
        self.at += 1
        return self._lines[self.at - 1]

    def tokens(self, count: int) -> list[str]:
        tokens = self.take().split() if count or self.at < len(self._lines) else []
        if len(tokens) != count:
            raise self.error(f"expected {counted(count, 'entry')}, not {len(tokens)}")
        return tokens

    def numbers(self, count: int) -> list[int]:
        tokens = self.tokens(count)
        for token in tokens:
            if not re.fullmatch("[0-9]{1,9}", token):
                raise self.error(f"expected a number, not {quote(token)}")
        return list(map(int, tokens))

    def error(self, message: str) -> InputError:
        return InputError(f"line {self.at}: {message}")


def _line(tokens: Iterator[object] | list[str]) -> str:
    return "".join(f"{token} " for token in tokens)


def _read_grid(step: Step, lines: Lines, board: Board) -> None:
    notes = re.compile(step.options.get("notes", "$^"))
    for row in grid(board, step.options.get("sites", "cell")):
        for site, token in zip(row, lines.tokens(len(row)), strict=True):
            readings = step.table(board, site).readings(notes.sub("", token) or EMPTY)
            if not readings:
                raise lines.error(f"{quote(token)} has no meaning here")
            board.put(site, readings[0])


def _write_grid(step: Step, board: Board) -> list[str]:
    return [_line(step.spell(board, site) for site in row) for row in grid(board, step.options.get("sites", "cell"))]


def _read_characters(step: Step, lines: Lines, board: Board) -> None:
    rows = grid(board, step.options["sites"])
    start = lines.at
    _read_grid(step, Lines([""] * start + [" ".join(lines.take()) for _ in rows], start), board)


def _write_characters(step: Step, board: Board) -> list[str]:
    return [line.replace(" ", "") for line in _write_grid(step, board)]


def _read_rooms(step: Step, lines: Lines, board: Board) -> None:
    lines.numbers(1)
    labels = {
        cell: label for row in grid(board, "cell") for cell, label in zip(row, lines.tokens(len(row)), strict=True)
    }
    put_borders(board, labels)
    if step.field == "block":
        board.fields["block"] = {cell: MARK for cell, label in labels.items() if label == MARK}


def _write_rooms(step: Step, board: Board) -> list[str]:
    blocks = board.fields["block"] if step.field == "block" else {}
    rooms = components((cell for cell in sites(board, "cell") if cell not in blocks), board.fields["border"])
    labels = (_line(rooms[cell] - 1 if cell in rooms else MARK for cell in row) for row in grid(board, "cell"))
    return [str(max(rooms.values(), default=0)), *labels]


def _read_flag(step: Step, lines: Lines, board: Board) -> None:
    """A line that is there only if the flag is on, or one that says `on` or `off`."""
    if "off" in step.options:
        word = lines.take()
        if word not in (step.options["on"], step.options["off"]):
            raise lines.error(f"{quote(word)} is no known variant, and may change the rules")
    else:
        word = lines.take() if lines.peek() == step.field else ""
    if word == step.options.get("on", step.field):
        board.flags.add(step.field)


def _write_flag(step: Step, board: Board) -> list[str]:
    if step.field in board.flags:
        return [step.options.get("on", step.field)]
    return [step.options["off"]] if "off" in step.options else []


def _read_coordinates(step: Step, lines: Lines, board: Board) -> None:
    names = step.field.split(",")
    numbers = lines.numbers(2 * len(names))
    for name, x, y in zip(names, numbers[::2], numbers[1::2], strict=True):
        board.put(_checked((y + 1, x + 1), sites(board, "cell"), lines), {name: MARK})


def _write_coordinates(step: Step, board: Board) -> list[str]:
    cells = (only_site(board, name, sites(board, "cell")) for name in step.field.split(","))
    return [" ".join(f"{x - 1} {y - 1}" for y, x in cells)]


def _checked(site: Site, places: list[Site], lines: Lines) -> Site:
    if site not in places:
        raise lines.error("there is no such place on the board")
    return site


def _read_rim_index(step: Step, lines: Lines, board: Board) -> None:
    edges = dict(enumerate(sites(board, "upright+flat+rim")))
    board.put(_checked(edges.get(lines.numbers(1)[0], (0, 0)), sites(board, "rim"), lines), {step.field: MARK})


def _write_rim_index(step: Step, board: Board) -> list[str]:
    return [str(sites(board, "upright+flat+rim").index(only_site(board, step.field, sites(board, "rim"))))]


def _read_bank(step: Step, lines: Lines, board: Board) -> None:
    bank = section(URL_CODECS, step.field)
    if lines.peek() in bank["presets"]:
        board.put_items("bank", pictures.preset(bank, lines.take()))
        return
    items = []
    for _ in range(lines.numbers(1)[0]):
        text = lines.take()
        with located(f"line {lines.at}"):
            items.append(pictures.read_item(bank, text))
    board.put_items("bank", items)


def _write_bank(step: Step, board: Board) -> list[str]:
    with located(board.place("bank", (0, 0))):
        key, texts = pictures.write_bank(section(URL_CODECS, step.field), board.items("bank"))
    return [key or str(len(texts)), *texts]


def _read_segments(step: Step, lines: Lines, board: Board) -> None:
    segments, vertices = [], sites(board, "vertex")
    for _ in range(lines.numbers(1)[0]):
        x1, y1, x2, y2 = lines.numbers(4)
        ends = (_checked(site, vertices, lines) for site in ((y1 + 1, x1 + 1), (y2 + 1, x2 + 1)))
        segments.append(",".join(str(value) for end in ends for value in end))
    board.put_items("segments", segments)


def _write_segments(step: Step, board: Board) -> list[str]:
    ends = [[int(value) - 1 for value in segment.split(",")] for segment in board.items("segments")]
    return [str(len(ends)), *(f"{x1} {y1} {x2} {y2}" for y1, x1, y2, x2 in ends)]


def _read_figures(step: Step, lines: Lines, board: Board) -> None:
    count, figures = lines.numbers(1)[0], []
    _read_grid(step, lines, board)
    for index in range(count):
        width, height = lines.numbers(1)[0], lines.numbers(1)[0]
        with located(f"shape {index + 1}"):
            pictures.require_figure_size(width, height)
            east = [bit for _ in range(height) for bit in [*(lines.numbers(width - 1) if width > 1 else []), 0]]
            south = [bit for _ in range(height - 1) for bit in lines.numbers(width)] + [0] * width
            links = [
                pictures.EAST * (one == 1) + pictures.SOUTH * (other == 1)
                for one, other in zip(east, south, strict=True)
            ]
            figures.append(pictures.figure_of(links, width))
    pictures.put_figures(board, figures)


def _write_figures(step: Step, board: Board) -> list[str]:
    numbered, figures = pictures.indexed(board)
    lines = [str(len(figures)), *_write_grid(step, numbered)]
    for links, width in map(pictures.links_of, figures):
        rows = [links[start : start + width] for start in range(0, len(links), width)]
        lines += [str(width), str(len(rows))]
        lines += [_line(link & pictures.EAST for link in row[:-1]) for row in rows if width > 1]
        lines += [_line(link // pictures.SOUTH for link in row) for row in rows[:-1]]
    return lines


_KINDS: dict[str, tuple[Callable[[Step, Lines, Board], None], Callable[[Step, Board], list[str]]]] = {
    "grid": (_read_grid, _write_grid),
    "characters": (_read_characters, _write_characters),
    "gate-numbers": (lambda _, __, board: number_blocks(board), lambda *_: []),
    "nothing": (lambda *_: None, lambda *_: []),
    "rooms": (_read_rooms, _write_rooms),
    "flag": (_read_flag, _write_flag),
    "word": (lambda _, lines, board: board.words.add(lines.take()), lambda step, _: [step.field]),
    "count": (
        lambda _, lines, board: board.put_items("count", map(str, lines.numbers(1))),
        lambda _, board: [only_count(board)],
    ),
    "coordinates": (_read_coordinates, _write_coordinates),
    "rim-index": (_read_rim_index, _write_rim_index),
    "bank": (_read_bank, _write_bank),
    "segments": (_read_segments, _write_segments),
    "figures": (_read_figures, _write_figures),
}


def read_file(names: str, version: int, lines: Lines, one_size: bool) -> Board:
    """What follows the last step holds only the solver's notes, and is not looked at."""
    rows = side_length("rows", lines.take())
    board = Board(rows, rows if one_size else side_length("cols", lines.take()))
    listed = [step for step in steps(CODECS, names) if version in step.versions]
    for index, step in enumerate(listed):
        if lines.ended() and all(name in ANSWERS for later in listed[index:] for name in later.names):
            break
        _KINDS[step.kind][0](step, lines, board)
    return board


def write_file(names: str, board: Board, one_size: bool) -> tuple[int, list[str]]:
    """The newest version that the steps name, and the lines."""
    listed = list(steps(CODECS, names))
    version = max(step.versions.start for step in listed)
    lines = [str(board.rows)] if one_size else [str(board.rows), str(board.cols)]
    return version, lines + [
        line for step in listed if version in step.versions for line in _KINDS[step.kind][1](step, board)
    ]

"""Regions, which a URL holds as the borders between cells, and what goes with them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Literal

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.codes import BITS, EMPTY, NUMBERS
from gridrules.formats.puzzlink.puzzle import Puzzle, tokens_of
from gridrules.formats.puzzlink.reader import DIGITS, Reader

Edge = tuple[int, int]
_KEY = "clues.regions"
_WALLS = "clues.walls"


def _edges(puzzle: Puzzle) -> tuple[list[Edge], list[Edge]]:
    """Neighbours side by side, and above each other. The URL starts a new character for the second list."""
    return (
        [(cell, cell + 1) for cell in range(puzzle.area) if (cell + 1) % puzzle.cols],
        [(cell, cell + puzzle.cols) for cell in range(puzzle.area - puzzle.cols)],
    )


def _borders(labels: Sequence[str], puzzle: Puzzle) -> set[Edge]:
    return {(a, b) for edges in _edges(puzzle) for a, b in edges if labels[a] != labels[b]}


def _midpoint(edge: Edge, puzzle: Puzzle) -> list[float]:
    doubled = (a + b + 2 for a, b in zip(*(divmod(cell, puzzle.cols) for cell in edge), strict=True))
    return [value / 2 if value % 2 else value // 2 for value in doubled]


def _take_walls(puzzle: Puzzle) -> set[Edge]:
    walls = puzzle.take(_WALLS, [])
    at = {tuple(_midpoint(edge, puzzle)): edge for edges in _edges(puzzle) for edge in edges} if walls else {}
    for entry, position in enumerate(walls):
        if tuple(position) not in at:
            raise InputError(f"{_WALLS}[{entry}]: {quote(position)} is no edge between two cells")
    return {at[tuple(position)] for position in walls}


def _rooms(borders: Collection[Edge], puzzle: Puzzle) -> list[str]:
    """Labels for the connected areas: 1, 2, ... in reading order."""
    neighbours: list[list[int]] = [[] for _ in range(puzzle.area)]
    for edges in _edges(puzzle):
        for a, b in edges:
            if (a, b) not in borders:
                neighbours[a].append(b)
                neighbours[b].append(a)
    rooms, count = [""] * puzzle.area, 0
    for first in range(puzzle.area):
        if rooms[first]:
            continue
        count += 1
        stack = [first]
        while stack:
            cell = stack.pop()
            if not rooms[cell]:
                rooms[cell] = str(count)
                stack += neighbours[cell]
    return rooms


def _first_cells(labels: Sequence[str]) -> dict[str, int]:
    """Each label's first cell, in reading order."""
    firsts: dict[str, int] = {}
    for cell, label in enumerate(labels):
        firsts.setdefault(label, cell)
    return firsts


def _same_partition(one: Sequence[str], other: Sequence[str]) -> bool:
    return len(set(one)) == len(set(other)) == len(set(zip(one, other, strict=True)))


@dataclass(frozen=True)
class Regions:
    counts: bool = False
    # A wall is a border with the same region on both sides. It is ignored only where no rule sees it.
    walls: Literal["ignored", "kept", "refused"] = "ignored"
    # A loop enters each of our regions once, whereas puzz.link also lets it stay inside the only one.
    needs_two: bool = False

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = _KEY
        borders = {
            edge
            for edges in _edges(puzzle)
            for edge, bit in zip(edges, BITS.read(reader, len(edges)), strict=True)
            if bit != EMPTY
        }
        rooms = self._checked(_rooms(borders, puzzle))
        walls = borders - _borders(rooms, puzzle)
        if walls and self.walls == "refused":
            a, b = map(puzzle.cell, min(walls))
            raise InputError(f"the border between {a} and {b} lies inside a region, which `regions` cannot say")
        puzzle.put_layer(_KEY, rooms)
        if self.walls == "kept":
            puzzle.entries[_WALLS] = sorted(_midpoint(edge, puzzle) for edge in walls)
        if self.counts:
            reader.section = "clues.counts"
            firsts = _first_cells(rooms).values()
            counts = dict(zip(firsts, NUMBERS.read(reader, len(firsts)), strict=True))
            puzzle.put_layer("clues.counts", [counts.get(cell, EMPTY) for cell in range(puzzle.area)])

    def write(self, puzzle: Puzzle) -> str:
        labels, place = puzzle.take_layer(_KEY), puzzle.place(_KEY)
        if EMPTY in labels:
            raise InputError(f"{place(labels.index(EMPTY))}: in a URL every cell lies in a region")
        borders = _borders(labels, puzzle)
        firsts = _first_cells(labels)
        for cell in _first_cells(self._checked(_rooms(borders, puzzle))).values():
            if firsts[labels[cell]] != cell:
                raise InputError(
                    f"{place(cell)}: region {quote(labels[cell])} is not connected, as in a URL it must be"
                )
        if self.walls == "kept":
            borders |= _take_walls(puzzle)
            if len(set(_rooms(borders, puzzle))) != len(firsts):
                raise InputError(f"{_WALLS}: they cut a region in two, which a URL would make two regions")
        text = "".join(
            BITS.write(["#" if edge in borders else EMPTY for edge in edges], place) for edges in _edges(puzzle)
        )
        return text + self._write_counts(labels, firsts, puzzle) if self.counts else text

    @staticmethod
    def _write_counts(labels: Sequence[str], firsts: dict[str, int], puzzle: Puzzle) -> str:
        counts, place = puzzle.take_layer("clues.counts"), puzzle.place("clues.counts")
        holders = dict(firsts)
        for cell, count in enumerate(counts):
            if count != EMPTY:
                if counts[holders[labels[cell]]] not in (EMPTY, count):
                    raise InputError(f"{place(cell)}: the URL holds one number for each region")
                holders[labels[cell]] = cell
        cells = list(holders.values())
        return NUMBERS.write([counts[cell] for cell in cells], lambda index: place(cells[index]))

    def _checked(self, rooms: list[str]) -> list[str]:
        if self.needs_two and len(set(rooms)) == 1:
            raise InputError(f"{_KEY}: with a single region puzz.link's rules differ, since no loop can enter it")
        return rooms


class LabelledRegions:
    """The older form of LITS, with a character for each cell. It is only read."""

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        reader.section = _KEY
        labels = [reader.take(DIGITS + DIGITS.upper()) for _ in range(puzzle.area)]
        puzzle.put_layer(_KEY, _rooms(_borders(labels, puzzle), puzzle))

    def write(self, puzzle: Puzzle) -> str:
        return Regions().write(puzzle)


class Boxes:
    """Sudoku's boxes, which follow from the size and take no text."""

    def read(self, reader: Reader, puzzle: Puzzle) -> None:
        boxes = self._boxes(puzzle)
        if puzzle.rows == 6:
            puzzle.put_layer(_KEY, boxes)

    def write(self, puzzle: Puzzle) -> str:
        boxes = self._boxes(puzzle)
        labels = tokens_of(puzzle.take(_KEY, []))
        implied = set(labels) <= {EMPTY} and puzzle.rows != 6
        if not implied and (not labels or EMPTY in labels or not _same_partition(labels, boxes)):
            raise InputError(f"{_KEY}: the URL holds only the standard boxes (2 rows by 3 columns at size 6)")
        return ""

    @staticmethod
    def _boxes(puzzle: Puzzle) -> list[str]:
        size, height = puzzle.rows, isqrt(puzzle.rows)
        if size != 6 and height**2 != size:
            raise InputError(f"puzz.link has boxes for size 6 and for square numbers, not for size {size}")
        width = size // height
        return [str(row // height * height + col // width + 1) for row in range(size) for col in range(size)]

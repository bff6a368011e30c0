"""Answer layers made of edges between neighbours: lines, fences and parts. An edge is `p(A,B)` with A < B."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from gridrules.base.errors import InputError, quote
from gridrules.base.graphs import components
from gridrules.base.json_text import Json
from gridrules.board.board import ROW, SQUARE_STEPS, Board, describe, position
from gridrules.kinds.answers import EMPTY, Flaw, GridAnswer, Pins
from gridrules.kinds.base import Args, Entries, Shapes
from gridrules.kinds.grid import GridKind


def edge(first: int, second: int) -> tuple[int, int]:
    return (first, second) if first < second else (second, first)


class EdgeAnswer(GridAnswer):
    """One token depends on several atoms, so these kinds convert whole layers."""

    def atoms(self, slot: Any, token: Any) -> Iterable[Args]:
        raise NotImplementedError("use facts()")

    def token(self, args: Args, board: Board) -> tuple[Any, Any]:
        raise NotImplementedError("use decode()")

    def steps(self, node: int, board: Board) -> dict[str, int]:
        return board.steps(node)

    def checked_edge(self, args: Args, board: Board) -> tuple[int, int]:
        first, second = self.cell(args[0], board), self.cell(args[1], board)
        if first > second or second - first not in self.steps(first, board).values():
            raise InputError(f"({first},{second}) is not a pair of neighbours with the smaller first")
        return first, second


class Lines(EdgeAnswer):
    """On a hex board the exits are joined by commas."""

    name = "lines"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "cell")}
    occupied = (0, 1)

    def has(self, node: int, board: Board) -> bool:
        return node in board

    def exits(self, token: str, board: Board) -> list[str]:
        return token.split(",") if board.shape == "hex" else list(token.replace(",", ""))

    def spell(self, ways: Iterable[str], board: Board) -> str:
        return ("," if board.shape == "hex" else "").join(ways)

    def parse(self, token: str, board: Board) -> str:
        ways, known = self.exits(token.lower(), board), self.steps(0, board)
        if not ways or len(set(ways) & set(known)) < len(ways):
            raise InputError(f"unknown token {quote(token)}; a line is its exits out of {self.spell(known, board)}")
        return self.spell((way for way in known if way in ways), board)

    def targets(self, node: int, token: str, board: Board) -> list[int]:
        steps = self.steps(node, board)
        return [] if token == EMPTY else [node + steps[way] for way in self.exits(token, board)]

    def read_given(self, data: Json, board: Board) -> Entries:
        entries = super().read_given(data, board)
        for node, token in entries.items():
            if not all(self.has(target, board) for target in self.targets(node, token, board)):
                raise InputError(f"{self.describe(node)}: the line leaves the board")
        return entries

    def read(self, data: Json, board: Board) -> Entries:
        return {node: token for node, token in super().read_given(data, board).items() if token != EMPTY}

    def _answered(self, node: int, target: int, entries: Entries, board: Board) -> bool:
        return node in self.targets(target, entries.get(target, EMPTY), board)

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        for node, token in entries.items():
            for target in self.targets(node, token, board):
                if node < target and self._answered(node, target, entries, board):
                    yield node, target

    def loose_ends(self, entries: Entries, board: Board) -> list[int]:
        return [
            node
            for node, token in entries.items()
            if not all(self._answered(node, target, entries, board) for target in self.targets(node, token, board))
        ]

    def decode(self, atoms: Iterable[Args], board: Board) -> Entries:
        offsets: dict[int, tuple[int, ...]] = {}
        for args in atoms:
            first, second = self.checked_edge(args, board)
            offsets[first] = (*offsets.get(first, ()), second - first)
            offsets[second] = (*offsets.get(second, ()), first - second)
        # A token depends only on the offsets and, on a hex board, on whether the row is odd.
        tokens: dict[object, str] = {}
        entries = {}
        for node, used in sorted(offsets.items()):
            if (key := (used, node)) not in tokens:
                tokens[key] = self.spell([way for way, step in self.steps(node, board).items() if step in used], board)
            entries[node] = tokens[key]
        return entries

    def pins(self, slot: Any, token: Any, board: Board) -> Pins:
        used = self.targets(slot, token, board)
        unused = [slot + step for step in self.steps(slot, board).values() if slot + step not in used]
        return Pins(tuple(edge(slot, node) for node in used), tuple(edge(slot, node) for node in unused))

    def elements(self, entries: Entries, board: Board) -> list[list[Any]]:
        return components(entries, self.facts(entries, board))

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        loose = tuple(self.loose_ends(entries, board))
        whole = Flaw("whole-lines", "A line that leaves a cell goes on in the next one.", loose)
        return super().flaws(entries, board) + [whole] * bool(loose)


class Fence(Lines):
    """Lines between corners. A corner has the id of the cell above and to the left of it, on the board or not."""

    name = "fence"
    shapes: Shapes = {1: ("post",), 2: ("post", "post")}
    square_only = True
    origin = 0

    def size(self, board: Board) -> tuple[int, int]:
        return board.rows + 1, board.cols + 1

    def has(self, node: int, board: Board) -> bool:
        return 0 <= node // ROW <= board.rows and node % ROW <= board.cols

    def steps(self, node: int, board: Board) -> dict[str, int]:
        return SQUARE_STEPS

    def cell(self, term: int | str, board: Board) -> int:
        if not isinstance(term, int) or not self.has(term, board):
            raise InputError(f"{term} is no corner of the board")
        return term

    def describe(self, slot: Any) -> str:
        return describe(slot + ROW + 1)

    def locate(self, slot: Any, board: Board) -> Json:
        return {"at": [part + 0.5 for part in position(slot)]}

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        around = {node + step for node in self.loose_ends(entries, board) for step in (0, 1, ROW, ROW + 1)}
        cells = tuple(sorted(cell for cell in around if cell in board))
        return [Flaw("whole-lines", "A line that leaves a corner goes on at the next one.", cells)] * bool(cells)


class Parts(EdgeAnswer):
    """`p(C)` for a cell in any part, and `p(A,B)` for every two neighbours in the same one."""

    name = "parts"
    shapes: Shapes = {1: ("cell",), 2: ("cell", "mate")}
    occupied = ()

    def parse(self, token: str, board: Board) -> str:
        return token

    def read(self, data: Json, board: Board) -> Entries:
        return GridKind.read(self, data, board)

    def read_given(self, data: Json, board: Board) -> Entries:
        raise InputError("parts cannot be given")

    def canonical(self, entries: Entries) -> Entries:
        numbers: dict[str, str] = {}
        return {cell: numbers.setdefault(entries[cell], str(len(numbers) + 1)) for cell in sorted(entries)}

    def write(self, entries: Entries, board: Board) -> Json:
        return super().write(self.canonical(entries), board)

    def joins(self, entries: Entries, board: Board) -> Iterator[Args]:
        for cell, label in entries.items():
            for step in board.steps(cell).values():
                if step > 0 and entries.get(cell + step) == label:
                    yield cell, cell + step

    def facts(self, entries: Entries, board: Board) -> Iterator[Args]:
        yield from ((cell,) for cell in entries)
        yield from self.joins(entries, board)

    def decode(self, atoms: Iterable[Args], board: Board) -> Entries:
        listed = list(atoms)
        cells = {self.cell(args[0], board) for args in listed if len(args) == 1}
        joins = {self.checked_edge(args, board) for args in listed if len(args) == 2}
        if stray := {cell for join in joins for cell in join} - cells:
            raise InputError(f"{describe(min(stray))} is joined to a neighbour but is in no part")
        entries = {cell: str(label) for label, part in enumerate(components(cells, joins), 1) for cell in part}
        if walls := set(self.joins(entries, board)) - joins:
            raise InputError(f"the neighbours {min(walls)} are in one part but are not joined")
        return entries

    def elements(self, entries: Entries, board: Board) -> list[list[Any]]:
        return components(entries, self.joins(entries, board))

    def element_pins(self, slots: list[Any], entries: Entries, board: Board) -> Pins:
        inside = set(slots)
        walls = tuple(edge(cell, near) for cell in slots for near in board.neighbours(cell) if near not in inside)
        return Pins(tuple(self.facts(dict.fromkeys(slots, "1"), board)), walls)

    def flaws(self, entries: Entries, board: Board) -> list[Flaw]:
        pieces = Counter(entries[piece[0]] for piece in self.elements(entries, board))
        cells = tuple(cell for cell, label in entries.items() if pieces[label] > 1)
        return super().flaws(entries, board) + [Flaw("whole-parts", "Each part is connected.", cells)] * bool(cells)

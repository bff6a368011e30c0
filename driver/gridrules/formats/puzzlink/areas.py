"""The shapes of layers that gather cells into areas."""

from collections import Counter, defaultdict
from math import isqrt
from typing import Any

from gridrules.base.errors import InputError, quote
from gridrules.formats.puzzlink.board import MARK, Site, beside, components, first_sites, position, site_at, towards
from gridrules.formats.puzzlink.gates import straight_groups
from gridrules.formats.puzzlink.layers import Layer, Shape, rows_of, token_of, tokens_of, value_of
from gridrules.formats.puzzlink.polyominoes import PENTOMINOES, TETROMINOES, form_of, free_form
from gridrules.formats.puzzlink.sites import grid, sites


def _edges_between(edges: list[Site], labels: dict[Site, Any]) -> list[Site]:
    return [edge for edge in edges if len({labels.get(cell) for cell in beside(edge)}) == 2]


def _edges_between_unlike(edges: list[Site], tokens: dict[Site, str]) -> list[Site]:
    return [edge for edge in _edges_between(edges, tokens) if all(cell in tokens for cell in beside(edge))]


class Parts(Shape):
    """The areas between borders. Those of `with` count too, and the cells of `without` lie in none."""

    def areas(self) -> dict[Site, int]:
        edges, cells = sites(self.board, "edge"), sites(self.board, "cell")
        outside = self.layer.select("without", cells)
        borders = self.layer.peek(edges) | self.layer.select("with", edges)
        unlike = _edges_between_unlike(edges, self.layer.select("unlike", cells))
        return components((cell for cell in cells if cell not in outside), {*borders, *unlike})

    def _undrawn(self, labels: dict[Site, Any]) -> list[Site]:
        """The edges of the outlines that have no border yet."""
        edges = sites(self.board, self.options.get("outlined", "edge"))
        drawn = self.layer.peek(edges) | self.layer.select("with", edges)
        return [edge for edge in _edges_between(edges, labels) if edge not in drawn]

    def read(self) -> list[str]:
        areas, edges = self.areas(), sites(self.board, "edge")
        if "outlined" in self.options:
            self.layer.transfer.undecided |= {cell for edge in self._undrawn(areas) for cell in beside(edge)} & {*areas}
        self.layer.take(edge for edge in edges if areas.get(beside(edge)[0], -1) != areas.get(beside(edge)[1], -2))
        self.layer.take(sites(self.board, "rim") if self.layer.key.startswith("solution.") else ())
        return rows_of(grid(self.board, "cell"), areas)

    def write(self, value: list[str] | None) -> None:
        cells = sites(self.board, "cell")
        labels, outside = tokens_of(grid(self.board, "cell"), value), self.layer.select("without", cells)
        for cell in cells:
            if cell not in labels and cell not in outside:
                raise self.layer.error(cell, "on puzz.link every cell lies in a region")
        labels = {cell: label for cell, label in labels.items() if cell not in outside}
        for edge in self._undrawn(labels):
            self.layer.put(edge, MARK)
        self._require_whole(labels, "is not connected, as on puzz.link it must be")
        self.layer.transfer.checks.append(lambda: self._require_whole(labels, "is cut in two by the walls"))

    def _require_whole(self, labels: dict[Site, str], fault: str) -> None:
        seen = set()
        for cell in first_sites(self.areas()).values():
            if labels[cell] in seen:
                raise self.layer.error(cell, f"region {quote(labels[cell])} {fault}")
            seen.add(labels[cell])


class Regions(Parts):
    """With `least = 2`, a single region is refused."""

    def areas(self) -> dict[Site, int]:
        areas = super().areas()
        if max(areas.values(), default=0) < self.options.get("least", 0):
            raise InputError(f"{self.layer.key}: with a single region puzz.link's rules differ from ours")
        return areas


class Polyominoes(Parts):
    """Parts in whose cells an answer may name their shape. A wrong name is left over."""

    def read(self) -> list[str]:
        banks = TETROMINOES.values(), PENTOMINOES.values()
        numbers = {form_of(piece): str(number) for bank in banks for number, piece in enumerate(bank)}
        parts, written = defaultdict(list), self.board.fields["answer"]
        for cell, area in self.areas().items():
            parts[area].append(cell)
        for cells in parts.values():
            number = numbers.get(free_form(cells))
            self.layer.transfer.used |= {("answer", cell) for cell in cells if written.get(cell) == number}
        return super().read()


class Bodies(Shape):
    """The areas between borders that no line enters. The side behind each direction of `behind` is a border too."""

    def _backs(self) -> set[Site]:
        ways = self.layer.select("behind", sites(self.board, "cell"))
        return {towards(cell, way, -1) for cell, way in ways.items()}

    def read(self) -> list[str]:
        areas = components(sites(self.board, "cell"), {*self.layer.take(sites(self.board, "edge")), *self._backs()})
        entered = {areas.get(cell) for edge in self.board.fields["line"] for cell in beside(edge)}
        return rows_of(grid(self.board, "cell"), {cell: area for cell, area in areas.items() if area not in entered})

    def write(self, value: list[str] | None) -> None:
        for edge in _edges_between(sites(self.board, "edge"), tokens_of(grid(self.board, "cell"), value)):
            self.layer.put(edge, MARK)


class Groups(Shape):
    """Parts, as the connected groups of marked cells."""

    def read(self) -> list[str]:
        return rows_of(grid(self.board, "cell"), components(self.layer.take(sites(self.board, "cell")), ()))

    def write(self, value: list[str] | None) -> None:
        labels = tokens_of(grid(self.board, "cell"), value)
        groups = components(labels, ())
        if not _same_partition(labels, groups):
            raise InputError(f"{self.layer.key}: puzz.link cannot tell parts that touch apart, nor join others")
        self.layer.put_all(sites(self.board, "cell"), dict.fromkeys(labels, MARK))


def _same_partition(one: dict[Site, Any], other: dict[Site, Any]) -> bool:
    pairs = {(label, other.get(cell)) for cell, label in one.items()}
    return one.keys() == other.keys() and len(set(one.values())) == len(set(other.values())) == len(pairs)


class Sizes(Shape):
    """Numbers that are the sizes of their areas. On puzz.link borders may stand for them."""

    def _cuts(self) -> Layer:
        return Layer(self.layer.key, {"from": "cut", "with": "border"}, self.layer.transfer)

    def read(self) -> list[str]:
        cells, edges, cuts = sites(self.board, "cell"), sites(self.board, "edge"), self._cuts()
        numbers = self.layer.take(cells)
        unlike = _edges_between_unlike(edges, numbers)
        areas = components(cells, {*unlike, *cuts.peek(edges), *cuts.select("with", edges)})
        sizes, written = Counter(areas.values()), defaultdict(set)
        for cell, number in numbers.items():
            written[areas[cell]].add(number)
        for cell, area in areas.items():
            if len(written[area]) < 2:
                numbers[cell] = min(written[area], default=str(sizes[area]))
        cuts.take(_edges_between(edges, numbers))
        return rows_of(grid(self.board, "cell"), numbers)

    def write(self, value: list[str] | None) -> None:
        numbers, cuts = tokens_of(grid(self.board, "cell"), value), self._cuts()
        self.layer.put_all(sites(self.board, "cell"), numbers)
        for edge in _edges_between(sites(self.board, "edge"), numbers):
            if edge not in self.board.fields["border"]:
                cuts.put(edge, MARK)


class Sets(Shape):
    """Connected cells with the same token. With `straight`, the tokens ns and ew join only in that direction."""

    def _groups(self, tokens: dict[Site, str]) -> dict[Site, int]:
        if self.options.get("straight"):
            return straight_groups(self.board, tokens)
        return components(tokens, set(_edges_between(sites(self.board, "edge"), tokens)))

    def read(self) -> list[Any]:
        tokens = self.layer.take(sites(self.board, "cell"))
        found: dict[int, dict[str, Any]] = {}
        for cell, group in self._groups(tokens).items():
            value = {} if tokens[cell] == MARK else {"value": value_of(tokens[cell])}
            found.setdefault(group, {"cells": []} | value)["cells"].append(position(cell))
        return list(found.values())

    def write(self, value: list[Any] | None) -> None:
        owners = {site_at(cell): index for index, item in enumerate(value or []) for cell in item["cells"]}
        tokens = {cell: token_of((value or [])[index].get("value")) for cell, index in owners.items()}
        if len(owners) != sum(len(item["cells"]) for item in value or []) or not _same_partition(
            owners, self._groups(tokens)
        ):
            raise InputError(f"{self.layer.key}: on puzz.link a set is connected, and touches none that is like it")
        self.layer.put_all(sites(self.board, "cell"), tokens)


class Boxes(Shape):
    """Sudoku's boxes, which follow from the size. Only the flat ones of size 6 need a layer."""

    def _boxes(self) -> dict[Site, int]:
        size, height = self.board.rows, isqrt(self.board.rows)
        if size != 6 and height**2 != size:
            raise InputError(f"puzz.link has boxes for size 6 and for square numbers, not for size {size}")
        width = size // height
        rows = enumerate(grid(self.board, "cell"))
        return {cell: y // height * height + x // width + 1 for y, row in rows for x, cell in enumerate(row)}

    def read(self) -> list[str] | None:
        boxes = self._boxes()
        return rows_of(grid(self.board, "cell"), boxes) if self.board.rows == 6 else None

    def write(self, value: list[str] | None) -> None:
        boxes, labels = self._boxes(), tokens_of(grid(self.board, "cell"), value)
        if labels and not _same_partition(labels, boxes):
            raise InputError(f"{self.layer.key}: puzz.link has only the standard boxes (2 rows by 3 columns at size 6)")

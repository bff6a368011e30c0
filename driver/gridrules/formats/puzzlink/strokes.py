"""The shapes of layers that join sites: lines, and what is made of them."""

from itertools import pairwise
from typing import Any

from gridrules.base.errors import InputError
from gridrules.formats.puzzlink.board import MARK, STEPS, Site, between, position, site_at, towards
from gridrules.formats.puzzlink.layers import Shape, rows_of, token_of, tokens_of, value_of
from gridrules.formats.puzzlink.sites import grid, sites

_BACK = dict(zip("nesw", "swne", strict=True))
_DIRECTIONS = {step: direction for direction, step in STEPS.items()}


class Lines(Shape):
    """Each cell's exits. A line may leave the board."""

    on = "cell"

    def read(self) -> list[str]:
        edges = self.layer.take(sites(self.board, "edge-rim"))
        nodes = sites(self.board, self.on)
        exits = {node: "".join(side for side in STEPS if towards(node, side) in edges) for node in nodes}
        return rows_of(grid(self.board, self.on), {node: sides for node, sides in exits.items() if sides})

    def write(self, value: list[str] | None) -> None:
        exits, nodes = tokens_of(grid(self.board, self.on), value), set(sites(self.board, self.on))
        edges = {}
        for node, sides in exits.items():
            for side in sides:
                other = towards(node, side, 2)
                if side not in STEPS or (other in nodes and _BACK[side] not in exits.get(other, "")):
                    raise self.layer.error(node, "puzz.link cannot hold a line that stops halfway")
                edges[towards(node, side)] = MARK
        self.layer.put_all(sites(self.board, "edge-rim"), edges)


class Fence(Lines):
    on = "vertex"


class Paths(Shape):
    """Lines, each followed from an end to where it stops or branches. `start` picks the ends to follow."""

    def walks(self) -> list[list[Site]]:
        edges, cells = self.layer.peek(sites(self.board, "edge")), sites(self.board, "cell")
        exits = {cell: [side for side in STEPS if towards(cell, side) in edges] for cell in cells}
        walks: list[list[Site]] = []
        ends: set[Site] = set()
        for first in self.layer.select("start", cells) if "start" in self.options else cells:
            if len(exits[first]) == 1 and first not in ends:
                walks.append(self._follow(first, exits))
                ends.add(walks[-1][-1])
        self.layer.take(between(*step) for walk in walks for step in pairwise(walk))
        return walks

    def _follow(self, first: Site, exits: dict[Site, list[str]]) -> list[Site]:
        walk, side = [first], exits[first][0]
        while True:
            walk.append(towards(walk[-1], side, 2))
            onward = [other for other in exits[walk[-1]] if other != _BACK[side]]
            if len(onward) == 1:
                side = onward[0]
            elif len(onward) != 3 or not self.options.get("crossing"):
                return walk

    def read(self) -> list[Any]:
        return [{"cells": list(map(position, walk))} for walk in self.walks()]

    def token(self, direction: str) -> str:
        return MARK

    def put_steps(self, steps: list[tuple[Site, Site]]) -> None:
        tokens = {}
        for one, other in steps:
            direction = _DIRECTIONS.get(((other[0] - one[0]) / 2, (other[1] - one[1]) / 2))  # type: ignore[arg-type]
            if not direction or between(one, other) in tokens:
                raise self.layer.error(one, "on puzz.link a line goes to a neighbouring cell, and only once")
            tokens[between(one, other)] = self.token(direction)
        self.layer.put_all(sites(self.board, "edge"), tokens)

    def write(self, value: list[Any] | None) -> None:
        self.put_steps([step for path in value or [] for step in pairwise(map(site_at, path["cells"]))])
        if not self.layer.key.startswith("solution."):
            self.layer.transfer.checks.append(lambda: self._require_apart(len(value or [])))

    def _require_apart(self, count: int) -> None:
        if len(self.walks()) != count:
            raise InputError(f"{self.layer.key}: puzz.link cannot hold paths that meet")


class Arrows(Paths):
    """The side by which a line leaves each cell, away from its `start`."""

    def read(self) -> list[Any]:
        steps = (step for walk in self.walks() for step in pairwise(walk))
        sides = {one: _DIRECTIONS[(other[0] - one[0]) // 2, (other[1] - one[1]) // 2] for one, other in steps}
        return rows_of(grid(self.board, "cell"), sides)

    def write(self, value: list[Any] | None) -> None:
        sides = tokens_of(grid(self.board, "cell"), value)
        self.put_steps([(cell, towards(cell, side, 2)) for cell, side in sides.items()])


class Chains(Paths):
    """Paths, from arrows on the edges between their cells."""

    def token(self, direction: str) -> str:
        return direction

    def walks(self) -> list[list[Site]]:
        arrows = self.layer.peek(sites(self.board, "edge"))
        following = {towards(edge, _BACK[side]): towards(edge, side) for edge, side in arrows.items()}
        reached = set(following.values())
        walks = [[cell] for cell in sorted(following) if cell not in reached]
        for walk in walks:
            while walk[-1] in following:
                walk.append(following.pop(walk[-1]))
        self.layer.take(between(*step) for walk in walks for step in pairwise(walk))
        return walks


class Links(Shape):
    """Straight lines of one thickness between two cells that `ends` picks."""

    def read(self) -> list[Any]:
        lines, ends = self.layer.peek(sites(self.board, "edge")), self.layer.select("ends", sites(self.board, "cell"))
        links = []
        for first in ends:
            for side in "es":
                token, last, edges = lines.get(towards(first, side)), first, []
                while token and lines.get(towards(last, side)) == token and (last == first or last not in ends):
                    edges.append(towards(last, side))
                    last = towards(last, side, 2)
                if token and last in ends:
                    self.layer.take(edges)
                    value = {} if token == MARK else {"value": value_of(token)}
                    links.append({"ends": [position(first), position(last)], **value})
        return links

    def write(self, value: list[Any] | None) -> None:
        tokens = {}
        for link in value or []:
            (top, left), (bottom, right) = first, _ = sorted(map(site_at, link["ends"]))
            if top != bottom and left != right:
                raise self.layer.error(first, "on puzz.link a link follows a row or a column")
            for distance in range(1, bottom - top + right - left, 2):
                tokens[towards(first, "e" if top == bottom else "s", distance)] = token_of(link.get("value"))
        self.layer.put_all(sites(self.board, "edge"), tokens)


class Segments(Shape):
    """Links between any two vertices."""

    def read(self) -> list[Any]:
        ends = [list(map(int, text.split(","))) for text in self.layer.take(self.board.fields["segments"]).values()]
        return [{"ends": sorted([position((y1, x1)), position((y2, x2))])} for y1, x1, y2, x2 in ends]

    def write(self, value: list[Any] | None) -> None:
        for index, link in enumerate(value or []):
            self.layer.put((0, 2 * index), ",".join(str(number) for end in link["ends"] for number in site_at(end)))

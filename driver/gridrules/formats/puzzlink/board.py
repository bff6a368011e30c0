"""A puzz.link board, whatever it was read from: named fields, each with a token at some sites."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from gridrules.base.errors import InputError
from gridrules.base.limits import MAX_SIDE

# Twice a position of ours, so that edges and vertices have whole numbers too. The first cell is (2, 2).
Site = tuple[int, int]
EMPTY = "."
MARK = "#"
UNKNOWN = "?"
STEPS = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
# The fields that the solver fills in. A URL has none of them.
ANSWERS = ("answer", "line", "cut", "segments", "undecided")
# The fields that stand nowhere on the board. Their sites only keep the items in order.
LISTS = ("bank", "count", "segments")


def position(site: Site) -> list[float]:
    return [value / 2 if value % 2 else value // 2 for value in site]


def site_at(place: Iterable[float]) -> Site:
    row, col = place
    return round(2 * row), round(2 * col)


def towards(site: Site, direction: str, distance: int = 1) -> Site:
    down, right = STEPS[direction]
    return site[0] + distance * down, site[1] + distance * right


def beside(edge: Site) -> tuple[Site, Site]:
    """The cells on both sides of an edge."""
    y, x = edge
    return ((y - 1, x), (y + 1, x)) if y % 2 else ((y, x - 1), (y, x + 1))


def between(one: Site, other: Site) -> Site:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2


def components(nodes: Iterable[Site], apart: Collection[Site]) -> dict[Site, int]:
    """Numbers the connected areas from 1, in the order of `nodes`. The edges in `apart` separate neighbours."""
    numbers, count = dict.fromkeys(nodes, 0), 0
    for first in numbers:
        if numbers[first]:
            continue
        count += 1
        numbers[first], stack = count, [first]
        while stack:
            y, x = stack.pop()
            for down, right in STEPS.values():
                other = y + 2 * down, x + 2 * right
                if numbers.get(other) == 0 and (y + down, x + right) not in apart:
                    numbers[other] = count
                    stack.append(other)
    return numbers


def first_sites(numbers: dict[Site, int]) -> dict[int, Site]:
    firsts: dict[int, Site] = {}
    for site, number in numbers.items():
        firsts.setdefault(number, site)
    return firsts


@dataclass
class Board:
    """`words` are those of a file's lines that name a related type. `sources` names the layer behind each entry."""

    rows: int
    cols: int
    flags: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    fields: defaultdict[str, dict[Site, str]] = field(default_factory=lambda: defaultdict(dict))
    sources: dict[tuple[str, Site], str] = field(default_factory=dict)

    def require_size(self) -> None:
        if max(self.rows, self.cols) > MAX_SIDE:
            raise InputError(f"rows and cols must be at most {MAX_SIDE}, not {self.rows} and {self.cols}")

    def get(self, name: str, site: Site) -> str:
        return self.fields[name].get(site, EMPTY)

    def put(self, site: Site, tokens: dict[str, str]) -> None:
        for name, token in tokens.items():
            if token == EMPTY:
                self.fields[name].pop(site, None)
            else:
                self.fields[name][site] = token

    def items(self, name: str) -> list[str]:
        """What a field holds, in the order of its sites."""
        return [token for _, token in sorted(self.fields[name].items())]

    def put_items(self, name: str, tokens: Iterable[str]) -> None:
        self.fields[name] = {(0, 2 * index): token for index, token in enumerate(tokens)}

    def entries(self) -> Iterator[tuple[str, Site, str]]:
        for name, tokens in list(self.fields.items()):
            yield from ((name, site, token) for site, token in sorted(tokens.items()))

    def copy(self, without: Collection[str] = ()) -> "Board":
        fields = defaultdict(dict, {name: dict(tokens) for name, tokens in self.fields.items() if name not in without})
        return Board(self.rows, self.cols, set(self.flags), set(self.words), fields, self.sources)

    def differences(self, other: "Board") -> list[tuple[str, Site]]:
        return [
            (name, site)
            for name in sorted({*self.fields, *other.fields})
            for site in sorted({site for site, _ in self.fields[name].items() ^ other.fields[name].items()})
        ]

    def place(self, name: str, site: Site) -> str:
        """An entry, for messages."""
        source = self.sources.get((name, site), name)
        return source if name in LISTS else f"{source} at {position(site)}"

    def rooms(self) -> dict[Site, int]:
        """The number of the room of each cell that is no hole."""
        cells = ((2 * row, 2 * col) for row in range(1, self.rows + 1) for col in range(1, self.cols + 1))
        return components((cell for cell in cells if cell not in self.fields["hole"]), self.fields["border"])

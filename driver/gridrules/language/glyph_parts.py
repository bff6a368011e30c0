"""Read the parts of a `%@ glyph` line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.base.names import is_name
from gridrules.board.board import Point
from gridrules.board.sites import COMPASS

COLOURS = (
    *("ink", "shade", "tint", "black", "dark", "grey", "light", "white", "none"),
    *("red", "orange", "yellow", "green", "blue", "purple"),
)
_TOKEN = re.compile(r'"[^"]*"?|;|[^\s;"]+')
_NUMBER = re.compile(r"-?(?:[0-9]{1,3}(?:\.[0-9]*)?|\.[0-9]+)")
_WORD_PARTS = ("value", "outline", "through", "grid", "silent")
PARTS = ("circle", "square", "polygon", "line", "text", "tint", "vertices", "chars", "turns", *_WORD_PARTS)
_LENGTHS = ("size", "width", "room")
_AMOUNTS = ("turn", "inset", "offset", "trim")
_PLACES = ("first", "last", "each", "middle")
_SWITCHES = ("closed", "smooth", "unsigned", "ascending")
_OPTIONS = (
    "at",
    "pen",
    "fill",
    "align",
    "if",
    "unless",
    "dashed",
    "dotted",
    *_LENGTHS,
    *_AMOUNTS,
    *_PLACES,
    *_SWITCHES,
)


@dataclass(frozen=True)
class Part:
    """`shape` is one of PARTS or another glyph's name. `size` is a text's height, and a factor for anything else."""

    shape: str
    points: tuple[Point, ...] = ()
    radius: float = 0
    texts: tuple[str, ...] = ()
    at: Point = (0, 0)
    size: float | None = None
    turn: float = 0
    pen: str | None = None
    fill: str | None = None
    width: float | None = None
    dash: str = ""
    # For text: which of its ends stands at `at`, and how wide it may be.
    align: str = "middle"
    room: float | None = None
    inset: float = 0
    offset: float = 0
    trim: float = 0
    place: str = ""
    switches: frozenset[str] = frozenset()
    required: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()


class _Words:
    def __init__(self, words: list[str]) -> None:
        self.left, self.last = words[::-1], ""

    def take(self, what: str) -> str:
        if not self.left:
            raise InputError(f"{quote(self.last)} needs {what} after it")
        self.last = self.left.pop()
        return self.last

    def number(self) -> float:
        if not _NUMBER.fullmatch(word := self.take("a number")):
            raise InputError(f"{quote(word)} is not a number such as .25")
        return float(word)

    def length(self) -> float:
        if (number := self.number()) <= 0:
            raise InputError(f"a size must be more than 0, but it is {self.last}")
        return number

    def point(self) -> Point:
        x, _, y = self.take("a point x,y").partition(",")
        if not (_NUMBER.fullmatch(x) and _NUMBER.fullmatch(y)):
            raise InputError(f"{quote(self.last)} is not a point such as -.3,.2")
        return float(x), float(y)

    def points(self, least: int) -> tuple[Point, ...]:
        points = [self.point() for _ in range(least)]
        while self.left and "," in self.left[-1]:
            points.append(self.point())
        return tuple(points)

    def text(self) -> str:
        word = self.take("a text in double quotes")
        if len(word) < 2 or not word[0] == word[-1] == '"':
            raise InputError(f"{quote(word)} is not a text in double quotes")
        return word[1:-1]

    def one_of(self, known: tuple[str, ...], noun: str) -> str:
        if (word := self.take(f"its {noun}")) not in known:
            raise InputError(f"unknown {noun} {quote(word)}" + suggestion(word, known))
        return word


def read_parts(text: str) -> Iterator[Part]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(text):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    for words in map(_Words, filter(None, groups)):
        part = _bare_part(words)
        while words.left:
            part = _with_option(part, words)
        yield part


def _bare_part(words: _Words) -> Part:
    match shape := words.take("a part"):
        case "circle" | "vertices":
            return Part(shape, radius=words.length())
        case "square":
            half = words.length() / 2
            return Part("polygon", ((-half, -half), (half, -half), (half, half), (-half, half)))
        case "polygon":
            return Part(shape, words.points(3))
        case "line":
            # Without points it is the bundled glyph of that name.
            return Part("polyline", words.points(2)) if words.left and "," in words.left[-1] else Part(shape)
        case "text":
            return Part(shape, texts=(words.text(),))
        case "chars":
            texts = [words.text()]
            while words.left and words.left[-1].startswith('"'):
                texts.append(words.text())
            return Part(shape, texts=tuple(texts))
        case "tint":
            named = words.left and words.left[-1] not in _OPTIONS
            return Part(shape, fill=words.one_of(COLOURS, "colour") if named else "light")
        case "turns":
            return Part(shape, texts=(words.one_of(tuple(COMPASS), "direction") if words.left else "e",))
    # Only a primitive takes numbers or texts.
    if not is_name(shape) or (words.left and not words.left[-1][0].isalpha()):
        raise InputError(f"unknown part {quote(shape)}" + suggestion(shape, PARTS))
    return Part(shape)


def _with_option(part: Part, words: _Words) -> Part:
    match option := words.one_of(_OPTIONS, "option"):
        case "at":
            return replace(part, at=words.point())
        case "pen":
            return replace(part, pen=words.one_of(COLOURS, "colour"))
        case "fill":
            return replace(part, fill=words.one_of(COLOURS, "colour"))
        case "align":
            return replace(part, align=words.one_of(("left", "middle", "right"), "alignment"))
        case "if":
            return replace(part, required=part.required | {words.take("a word")})
        case "unless":
            return replace(part, barred=part.barred | {words.take("a word")})
        case "dashed" | "dotted":
            return replace(part, dash=option)
    if option in _PLACES:
        return replace(part, place=option)
    if option in _SWITCHES:
        return replace(part, switches=part.switches | {option})
    amount = words.length() if option in _LENGTHS else words.number()
    return replace(part, **{option: amount})  # type: ignore[arg-type]

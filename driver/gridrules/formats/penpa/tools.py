"""How a solver enters each answer layer in Penpa+: with which tool, and into which list of the answer check."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gridrules.base.json_text import Json
from gridrules.base.names import spoken
from gridrules.board.board import Board
from gridrules.kinds.signs import LINK, PATH, SITE, STEP
from gridrules.render.layers import Shown

# The lists of an answer check, in order.
SHADING, LINES, BORDERS, WALLS, NUMBERS, SYMBOLS = range(6)
_COMPASS = ("w", "nw", "n", "ne", "e", "se", "s", "sw")


@dataclass(frozen=True)
class Tool:
    """`phrase` tells the solver what to enter. `codes` are what the check holds for each word of the layer."""

    part: int
    check: str
    mode: str
    setting: list[Json]
    phrase: str
    codes: dict[str, str] = field(default_factory=dict)


SHADE = Tool(SHADING, "sol_surface", "surface", ["", 1], "shaded cells")
_CIRCLE = Tool(SYMBOLS, "sol_circle", "symbol", ["circle_M", 2], "black circles (Shape, size M, key 2)", {"": "2A"})
LINE = Tool(LINES, "sol_loopline", "combi", ["linex", 3], "green lines")
_BRIDGE = Tool(LINES, "sol_loopline", "combi", ["hashi", 3], "green lines, single or double")
_FREE_LINE = Tool(LINES, "sol_loopline", "line", ["2", 3], "green lines")
FENCE = Tool(BORDERS, "sol_loopedge", "combi", ["edgex", 3], "green edges")
BORDER = Tool(BORDERS, "sol_loopedge", "combi", ["edgesub", 3], "green edges round every part")
_FREE_EDGE = Tool(BORDERS, "sol_loopedge", "lineE", ["2", 3], "green edges")
NUMBER = Tool(NUMBERS, "sol_number", "number", ["1", 2], "numbers")
_LETTER = Tool(NUMBERS, "sol_number", "number", ["1", 2], "letters")
_OBJECTS = {
    "star": Tool(SYMBOLS, "sol_star", "combi", ["star", 3], "stars", {"": "1E"}),
    "tent": Tool(SYMBOLS, "sol_tent", "combi", ["tents", 3], "tents", {"": "2F"}),
    "lamp": Tool(SYMBOLS, "sol_akari", "combi", ["akari", 3], "lamps", {"": "3H"}),
    "mine": Tool(SYMBOLS, "sol_mine", "combi", ["mines", 3], "mines", {"": "4I"}),
    "black-circle": _CIRCLE,
}
# Here `codes` go by glyph, or by word where the glyph turns.
_FAMILIES = (
    Tool(SYMBOLS, "sol_circle", "combi", ["blwh", 3], "circles", {"white-circle": "1A", "black-circle": "2A"}),
    Tool(SYMBOLS, "sol_math", "combi", ["magnets", 3], "plus and minus signs", {"plus": "2G", "minus": "3G"}),
    Tool(BORDERS, "sol_loopedge", "lineE", ["2", 3], "green diagonals", {"slash": "/", "backslash": "\\"}),
    Tool(WALLS, "sol_wall", "wall", ["", 3], "green walls", {"level": "-", "upright": "|"}),
)
_HALVES = Tool(SYMBOLS, "sol_tri", "combi", ["shaka", 3], "triangles", {"nw": "1B", "sw": "2B", "se": "3B", "ne": "4B"})
_ARROW_CODES = {way: f"{number}C" for number, way in enumerate(_COMPASS, 1)}
_ARROWS = Tool(SYMBOLS, "sol_arrow", "symbol", ["arrow_S", 2], "thin arrows (Shape, keys 1 to 8)", _ARROW_CODES)


def _for_words(layer: Shown, board: Board) -> Iterator[Tool]:
    words = layer.kind.words or (_COMPASS if layer.kind.value.look == "arrows" else ())
    glyphs = {word: layer.choice.tokens.get(word, layer.glyph).name for word in words}
    if board.offers("directions"):
        if set(glyphs.values()) == {"half"} and glyphs.keys() <= _HALVES.codes.keys():
            yield _HALVES
        if glyphs.keys() <= _ARROW_CODES.keys() and layer.kind.value.look == "arrows":
            yield _ARROWS
    for tool in _FAMILIES if board.offers("directions") else _FAMILIES[:1]:
        if len(set(glyphs.values()) & tool.codes.keys()) == len(words):
            yield replace(tool, codes={word: tool.codes[glyph] for word, glyph in glyphs.items()})
    initials = {word: word[0].upper() for word in words}
    if len(set(initials.values())) < len(words) or not all(map(str.isalpha, initials.values())):
        initials = {word: str(number) for number, word in enumerate(words, 1)}
    key = ", ".join(f"{code} for {spoken(word)}" for word, code in initials.items())
    yield replace(NUMBER, phrase=key, codes=initials)


def _for_lines(layer: Shown, board: Board) -> Iterator[Tool]:
    kind = layer.kind
    if kind.options.has("vertices") or kind.ruling == "dots":
        yield FENCE if kind.sample().form == STEP else _FREE_EDGE
    elif kind.sample().form == STEP:
        yield LINE if board.offers("directions") else replace(LINE, mode="line", setting=["1", 3])
    elif kind.value.binary or kind.value.look == "numbers":
        yield _FREE_LINE if kind.value.binary else _BRIDGE


def _candidates(layer: Shown, board: Board) -> Iterator[Tool]:
    kind, form = layer.kind, layer.kind.sample().form
    on_cells = kind.places == {"cell"}
    if kind.divides:
        yield BORDER
    elif form == STEP and not layer.glyph.having("through") and board.offers("directions"):
        # Each cell points at the next, and no line joins them.
        yield _ARROWS
    elif form in (STEP, LINK, PATH):
        yield from _for_lines(layer, board)
    elif kind.support.form != SITE:
        return
    elif kind.value.binary and kind.places == {"edge"}:
        yield LINE if layer.glyph.having("through") else FENCE
    elif kind.value.binary:
        yield from [_OBJECTS[layer.glyph.name]] if on_cells and layer.glyph.name in _OBJECTS else ()
        yield from [SHADE, _CIRCLE] if on_cells else [_CIRCLE]
    elif kind.value.look in ("numbers", "letters"):
        yield NUMBER if kind.value.look == "numbers" else _LETTER
    elif on_cells and kind.value.look in ("words", "arrows"):
        yield from _for_words(layer, board)


def tools_for(layers: list[Shown], board: Board) -> dict[str, Tool]:
    """Each list of the check holds one layer, or its entries could not be told apart. Some layers get no tool."""
    tools: dict[str, Tool] = {}
    # A layer that has no second choice chooses first.
    for layer in sorted(layers, key=lambda layer: len(list(_candidates(layer, board)))):
        taken = {tool.part for tool in tools.values()}
        if tool := next((tool for tool in _candidates(layer, board) if tool.part not in taken), None):
            tools[layer.name] = tool
    return {layer.name: tools[layer.name] for layer in layers if layer.name in tools}


def first_tool(tools: dict[str, Tool]) -> tuple[str, list[Json]]:
    """The tool that is selected at the start. Penpa+ has one that both shades and draws lines."""
    if SHADE in tools.values() and LINE in tools.values():
        return "combi", ["yajilin", 3]
    tool = next(iter(tools.values()), SHADE)
    return tool.mode, tool.setting

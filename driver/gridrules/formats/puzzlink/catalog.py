"""puzz.link's types: which genre each one is, and the fields of its body."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.formats.puzzlink import cells, tokens
from gridrules.formats.puzzlink.cells import GivenDigits, Layer
from gridrules.formats.puzzlink.codes import EMPTY, Packed
from gridrules.formats.puzzlink.figures import Figures
from gridrules.formats.puzzlink.kakuro import Sums
from gridrules.formats.puzzlink.outside import FixedParam, Param, Sequences, Sides
from gridrules.formats.puzzlink.pieces import Bank
from gridrules.formats.puzzlink.points import Centers, CornerDots
from gridrules.formats.puzzlink.puzzle import Field
from gridrules.formats.puzzlink.regions import Boxes, LabelledRegions, Regions


@dataclass(frozen=True)
class Type:
    name: str
    genre: str
    fields: tuple[Field, ...]
    aliases: tuple[str, ...] = ()
    square: bool = False
    harmless_flags: str = ""
    variants: Mapping[str, str] = field(default_factory=dict)  # flag: what it changes


def _two_kinds(key: str, first: str, second: str) -> Layer:
    return Layer(key, Packed((EMPTY, first, second), 3))


_NUMBERS = (Layer("clues.numbers"),)
_LOOP_REGIONS = Regions(walls="refused", needs_two=True)
_REGION_DIGITS = (Regions(), GivenDigits(), cells.HOLES)

TYPES = (
    Type("akari", "akari", (cells.NumberedBlocks(),), ("lightup", "bijutsukan")),
    Type("cave", "cave", _NUMBERS, ("bag",)),
    Type(
        "country",
        "country-road",
        (replace(_LOOP_REGIONS, counts=True),),
        variants={"e": "the loop may skip regions"},
    ),
    Type("curvedata", "curve-data", (Figures(),)),
    Type(
        "doppelblock",
        "double-block",
        (Sides(folds=True), cells.OPTIONAL_SPARSE_DIGITS),
        square=True,
    ),
    Type(
        "fillomino",
        "fillomino",
        (GivenDigits(), cells.DRAWN_BORDERS),
        ("fillomino01",),
        variants={"t": "no part has more than 3 cells"},
    ),
    Type("heyawake", "heyawake", (Regions(counts=True, walls="kept"),), ("heyawacky",)),
    Type("hitori", "hitori", (cells.HitoriNumbers(),)),
    Type(
        "japanesesums",
        "japanese-sums",
        (Param("params.max", 9), Sequences(blank_is_free=True, holds_unknown=True), cells.OPTIONAL_SPARSE_DIGITS),
    ),
    Type("kakuro", "kakuro", (Sums(),)),
    Type("kurodoko", "kurodoko", _NUMBERS),
    Type("lits", "lits", (Regions(walls="kept"),), harmless_flags="cd"),
    Type(
        "mashu",
        "masyu",
        (_two_kinds("clues.circles", "w", "b"),),
        ("masyu", "pearl"),
        variants={"f": "the loop visits every cell"},
    ),
    Type("mines", "minesweeper", _NUMBERS),
    Type("moonsun", "moon-or-sun", (_LOOP_REGIONS, _two_kinds("clues.symbols", "sun", "moon"))),
    Type("nanro", "nanro", (Regions(walls="refused"), GivenDigits(fills_board=False))),
    Type("nonogram", "nonogram", (Sequences(),)),
    Type("norinori", "norinori", (Regions(),), harmless_flags="cd"),
    Type("numlin", "arukone", (cells.Ends(),), ("numberlink",)),
    Type("nurikabe", "nurikabe", _NUMBERS),
    Type("pentatouch", "touching-pentominoes", (CornerDots(), cells.BLOCKS, Bank())),
    Type("ripple", "hakyuu", _REGION_DIGITS, ("hakyukoka",)),
    Type("shikaku", "shikaku", _NUMBERS),
    Type("simpleloop", "simple-loop", (cells.BLOCKS,)),
    Type(
        "skyscrapers",
        "skyscrapers",
        (FixedParam("params.parks", 0), Sides(("top", "bottom", "left", "right")), cells.OPTIONAL_DIGITS),
        ("building", "skyscraper"),
        square=True,
    ),
    Type(
        "slither",
        "slitherlink",
        (Layer("clues.numbers", tokens.SMALL_NUMBERS),),
        ("slitherlink",),
        variants={"f": "the loop visits every corner"},
    ),
    Type("starbattle", "star-battle", (Param("params.stars", 2), Regions())),
    Type("sudoku", "sudoku", (Boxes(), GivenDigits()), square=True),
    Type("suguru", "capsules", _REGION_DIGITS),
    Type("tapa", "tapa", (Layer("clues.tapa", tokens.TAPA),)),
    Type("tentaisho", "spiral-galaxies", (Centers(), cells.HOLES)),
    Type("tents", "tents", (Sides(), Layer("clues.trees", tokens.TREES))),
    Type(
        "yajilin",
        "yajilin",
        (Layer("clues.arrows", tokens.ARROWS),),
        ("yajirin",),
        harmless_flags="b",
        variants={"o": "all black cells lie outside the loop"},
    ),
    Type("yinyang", "yin-yang", (_two_kinds("given.black", "x", "#"),)),
)
_BY_NAME = {name: kind for kind in TYPES for name in (kind.name, *kind.aliases)}
_BY_GENRE = {kind.genre: kind for kind in TYPES}

# Flags that select another body, or that give a type our rules.
_BY_FLAG = {
    ("lits", "d"): replace(_BY_NAME["lits"], fields=(LabelledRegions(),)),
    ("arukone", "e"): replace(_BY_NAME["numlin"], harmless_flags="e"),
}
_LOOK_ALIKES = {
    "arukone": "puzz.link's arukone fills every cell, and ours lets cells stay empty, as its numlin does",
    "renban": "puzz.link's renban (Renban-Madoguchi) is another puzzle than our renban",
}


def type_named(name: str, flags: str) -> Type:
    kind = next((_BY_FLAG[name, flag] for flag in flags if (name, flag) in _BY_FLAG), _BY_NAME.get(name))
    if kind is None:
        unknown = f"the puzz.link type {quote(name)} is not supported"
        raise InputError(_LOOK_ALIKES.get(name) or unknown + suggestion(name, _BY_NAME))
    for flag in flags:
        if flag in kind.variants:
            raise InputError(f"{name}: the flag '{flag}' selects a variant that we lack: {kind.variants[flag]}")
        if flag not in kind.harmless_flags:
            raise InputError(f"{name}: the flag '{flag}' is unknown, and may change the rules")
    return kind


def type_for(genre: str) -> Type:
    if genre not in _BY_GENRE:
        raise InputError(_LOOK_ALIKES.get(genre, f"puzz.link has no type with the rules of {quote(genre)}"))
    return _BY_GENRE[genre]

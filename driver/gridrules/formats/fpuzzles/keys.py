"""The keys of f-puzzles, and the rule and layer that each stands for."""

from math import isqrt
from typing import NamedTuple


class Key(NamedTuple):
    """`twin` is the colour in which an extension's key is drawn again as a decoration, for programs that lack it."""

    rule: str
    layer: str
    twin: str = ""


# The value true adds a rule.
SWITCHES = {
    "diagonal+": "rising-diagonal",
    "diagonal-": "falling-diagonal",
    "antiknight": "anti-knight",
    "antiking": "no-equal-touch",
    "disjointgroups": "disjoint-groups",
}
# An entry has `lines`.
LINES = {
    "thermometer": Key("thermometers", "thermometers"),
    "palindrome": Key("palindromes", "palindromes"),
    "betweenline": Key("between-lines", "between-lines"),
    "slowthermometer": Key("slow-thermometers", "slow-thermometers", "#6495ED"),
    "renban": Key("renban-lines", "renbans", "#F067F0"),
    "whispers": Key("whispers", "whispers", "#67F067"),
    "regionsumline": Key("region-sum-lines", "region-sums", "#2ECBFF"),
    "entropicline": Key("entropic-lines", "entropics", "#FFCCAA"),
    "modularline": Key("modular-lines", "modulars", "#F08080"),
    "nabner": Key("nabner-lines", "nabners", "#F0D040"),
    "doublearrow": Key("double-arrows", "double-arrows", "#A0A0A0"),
    "zipperline": Key("zipper-lines", "zippers", "#C0A0F0"),
    "lockout": Key("lockout-lines", "lockouts", "#6080FF"),
}
# An entry has a `cell`.
MARKS = {
    "odd": Key("odd-even", "odd"),
    "even": Key("odd-even", "even"),
    "maximum": Key("extremes", "maxima"),
    "minimum": Key("extremes", "minima"),
}
# An entry has `cells`, each of which is marked.
INDEXERS = {
    "rowindexer": Key("row-indexers", "row-indexers", "#40A040"),
    "columnindexer": Key("column-indexers", "column-indexers", "#D04040"),
    "boxindexer": Key("box-indexers", "box-indexers", "#4060D0"),
}
# An entry has a `cell` beside the board, and a `value`. The layer's name follows that of the side.
OUTSIDE = {
    "sandwichsum": Key("sandwich-sums", "-sandwiches"),
    "xsum": Key("x-sums", "-x-sums", "#000000"),
    "skyscraper": Key("skyscraper-clues", "", "#000000"),
}


class Dot(NamedTuple):
    """A dot with the `usual` value is the `colour` in the layer `dots`; any other is a number in `layer`."""

    layer: str
    colour: str
    usual: int


DOTS = {"difference": Dot("differences", "w", 1), "ratio": Dot("ratios", "b", 2)}
DIRECTIONS = {"UL": "nw", "UR": "ne", "DL": "sw", "DR": "se"}
# These rules read the regions, and take the usual boxes where there are none.
BY_REGION = ("disjoint-groups", "region-sum-lines", "box-indexers")
# What `meta` keeps as it is.
TEXTS = ("title", "author", "ruleset")


def usual_box(row: int, col: int, size: int) -> int:
    """Of a cell, with all three counted from 0."""
    height = max(divisor for divisor in range(1, isqrt(size) + 1) if size % divisor == 0)
    return row // height * height + col // (size // height)

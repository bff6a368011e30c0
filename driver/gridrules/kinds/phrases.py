"""What a booklet calls the entries of a layer."""

from collections.abc import Mapping

from gridrules.base.names import adjective, listed, spoken
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.lines import Arrows, Lines

_SIDES = {"top": "above", "bottom": "below", "left": "left of", "right": "right of"}
_NUMBERS = {
    "squared": "numbers in squares",
    "circled": "numbers in circles",
    "region-corner": "small numbers at the top left of regions",
}
_PLACES = {"cell": "in cells", "edge": "on edges", "vertex": "on corners", "corner": "on corners"}


def is_plain_number(kind: LayerKind) -> bool:
    """Whether only its place tells a clue of this kind from other numbers."""
    return bool(kind.value.number_form) and bool(kind.side or kind.support.name in _PLACES)


def clue_phrases(kinds: Mapping[str, LayerKind], glyphs: Mapping[str, str], labels: Mapping[str, str]) -> list[str]:
    """How to find these clue layers in a picture, which writes the `labels` beside some of them."""
    phrases, sides = [], dict[tuple[str, str], list[str]]()
    for name, kind in kinds.items():
        label = f" (marked “{labels[name]}”)" if name in labels else ""
        if kind.side:
            sides.setdefault(("numbers" if kind.value.number_form else "signs", label), []).append(_SIDES[kind.side])
        elif is_plain_number(kind):
            phrases.append(f"the {_NUMBERS.get(glyphs[name], 'numbers ' + _PLACES[kind.support.name])}{label}")
        else:
            phrases.append(f"the {spoken(name)}")
    return [
        *phrases,
        *(f"the {noun} {listed(sorted(places))} the board{label}" for (noun, label), places in sides.items()),
    ]


def element_noun(name: str, kind: LayerKind) -> str:
    """One thing that several solutions can have in common."""
    if isinstance(kind, Lines | Arrows):
        return "whole line or loop"
    if kind.divides:
        return "whole part"
    return "black cell" if name == "black" else spoken(adjective(name))


def entries_noun(name: str, kind: LayerKind) -> str:
    """What follows "some" for an answer layer."""
    if isinstance(kind, Lines | Arrows):
        return "arrows" if isinstance(kind, Arrows) else "pieces of line"
    if name == "black":
        return "black cells"
    return spoken(name) if name.endswith("s") else f"{spoken(name)} entries"


def runs_between_cells(kind: LayerKind) -> bool:
    """Whether it is a line that passes from cell to cell through their sides."""
    return isinstance(kind, Lines | Arrows) and kind.support.key == ("cell",)

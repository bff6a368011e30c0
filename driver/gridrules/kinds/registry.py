"""From the words of a declaration to its kind."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.kinds.kind import Cells, Kind, Relation
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.layouts import Blocks, Regions, Subgrids
from gridrules.kinds.lines import Arrows, Lines, Parts
from gridrules.kinds.options import DECORATION, Options
from gridrules.kinds.params import PARAMS
from gridrules.kinds.supports.areas import EllipseSupport, SubgridSupport
from gridrules.kinds.supports.groups import LinkSupport, PathSupport, SetSupport
from gridrules.kinds.supports.lists import ListSupport, SubgridList, SumList, SymbolSupport
from gridrules.kinds.supports.outside import MarginSupport, OutsideSupport
from gridrules.kinds.supports.sites import (
    CellSupport,
    CornerSupport,
    EdgeSupport,
    FigureCells,
    PointSupport,
    VertexSupport,
)
from gridrules.kinds.supports.support import Support
from gridrules.kinds.values.drawings import FigureValue, PieceValue, ShapeValue
from gridrules.kinds.values.exits import ExitsValue
from gridrules.kinds.values.labels import LabelValue, RegionValue
from gridrules.kinds.values.several import ClusterValue, FlagsValue, PointerValue, SequenceValue
from gridrules.kinds.values.single import DirectionValue, LetterValue, MarkValue, NumberValue, SymbolValue
from gridrules.kinds.values.texts import EquationValue, SumValue, WordValue
from gridrules.kinds.values.value import Value

ROLES = ("clue", "answer", "hidden", "param", "input")

SUPPORTS: dict[str, type[Support]] = {
    support.name: support
    for support in (
        *(CellSupport, EdgeSupport, VertexSupport, CornerSupport, PointSupport, OutsideSupport, MarginSupport),
        *(SetSupport, PathSupport, LinkSupport, ListSupport),
    )
}
VALUES: dict[str, type[Value]] = {
    value.name: value
    for value in (
        *(MarkValue, NumberValue, SymbolValue, DirectionValue, LetterValue, LabelValue, FlagsValue),
        *(ClusterValue, SequenceValue, PointerValue, ShapeValue, WordValue),
    )
}


class Shorthand(NamedTuple):
    """A kind that has one word for a name. `switches` are always on."""

    support: type[Support]
    value: type[Value]
    kind: type[LayerKind] = LayerKind
    switches: tuple[str, ...] = ()


_IN_CELLS = {
    name: Shorthand(CellSupport, value) for name, value in VALUES.items() if name not in ("sequences", "words")
}
_EITHER = _IN_CELLS | {
    "corners": Shorthand(CornerSupport, NumberValue),
    "outside": Shorthand(OutsideSupport, NumberValue),
    "sequences": Shorthand(OutsideSupport, SequenceValue),
    "points": Shorthand(PointSupport, MarkValue),
    "words": Shorthand(ListSupport, WordValue),
}
CLUE_SHORTHANDS = _EITHER | {
    "blocks": Shorthand(CellSupport, MarkValue, Blocks, ("anywhere",)),
    "regions": Shorthand(CellSupport, RegionValue, Regions, ("anywhere",)),
    "grids": Shorthand(SubgridSupport, MarkValue, Subgrids),
    "sums": Shorthand(SumList, SumValue),
    "equations": Shorthand(ListSupport, EquationValue),
    "ellipses": Shorthand(EllipseSupport, MarkValue),
    "pieces": Shorthand(ListSupport, PieceValue),
    "figures": Shorthand(FigureCells, FigureValue),
}
ANSWER_SHORTHANDS = _EITHER | {
    "digits": Shorthand(CellSupport, NumberValue),
    "arrows": Shorthand(CellSupport, DirectionValue, Arrows),
    "lines": Shorthand(CellSupport, ExitsValue, Lines),
    "fence": Shorthand(VertexSupport, ExitsValue, Lines),
    "parts": Shorthand(CellSupport, LabelValue, Parts),
    "values": Shorthand(SymbolSupport, NumberValue),
    "types": Shorthand(SubgridList, SymbolValue),
}
_INPUTS: dict[str, Callable[[str, Sequence[str]], Kind]] = {"cells": Cells, "relation": Relation}


def make_kind(role: str, name: str, options: Sequence[str], layer: str) -> Kind:
    """`name` is the first word after the colon, and `options` are the rest."""
    if role == "param":
        if name not in PARAMS:
            raise InputError(f"unknown kind of param {quote(name)}" + suggestion(name, PARAMS))
        return PARAMS[name](name, options)
    if role == "input" and name in _INPUTS:
        return _INPUTS[name](name, options)
    answer = role != "clue" and not (role == "input" and name not in ANSWER_SHORTHANDS.keys() - CLUE_SHORTHANDS)
    if name in SUPPORTS and options and options[0] in VALUES:
        shorthand = Shorthand(SUPPORTS[name], VALUES[options[0]])
        return _layer_kind(f"{name} {options[0]}", shorthand, options[1:], layer, answer)
    known = ANSWER_SHORTHANDS if answer else CLUE_SHORTHANDS
    if name not in known:
        raise _unknown(role, name, options)
    return _layer_kind(name, known[name], options, layer, answer)


def _layer_kind(name: str, shorthand: Shorthand, written: Sequence[str], layer: str, answer: bool) -> LayerKind:
    grammar = shorthand.value.grammar
    own = () if shorthand.switches else shorthand.support.switches
    options = Options.parse(
        written, replace(grammar, switches=(*own, *grammar.switches, *(() if answer else (DECORATION,)))), name
    )
    options = replace(options, switches=options.switches | {*shorthand.switches})
    return shorthand.kind(name, written, shorthand.support(options, layer, answer), shorthand.value(options, answer))


def _unknown(role: str, name: str, options: Sequence[str]) -> InputError:
    if name in SUPPORTS:
        hint = suggestion(options[0] if options else "", VALUES)
        return InputError(f"'{name}' needs a value after it, as in `{name} numbers`{hint}")
    if role == "clue" and name in ANSWER_SHORTHANDS:
        others = "lines as clues are `path marks`, `edge marks` or `link marks`, and digits are `numbers`"
        return InputError(f"'{name}' is a kind of answer; {others}")
    if role != "clue" and name in CLUE_SHORTHANDS:
        return InputError(f"'{name}' is a kind of clue; an answer that divides the board is `parts`")
    known = [*SUPPORTS, *(CLUE_SHORTHANDS if role == "clue" else ANSWER_SHORTHANDS)]
    known += [*CLUE_SHORTHANDS, *_INPUTS] if role == "input" else []
    return InputError(f"unknown kind of {role} {quote(name)}" + suggestion(name, known))


def layer_kind(role: str, name: str, options: Sequence[str] = (), layer: str = "") -> LayerKind:
    kind = make_kind(role, name, options, layer)
    assert isinstance(kind, LayerKind)
    return kind

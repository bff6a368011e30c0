"""The closed set of kinds that a declaration can name. Schema, facts, decoding and pictures follow from them."""

from collections.abc import Sequence

from gridrules.base.errors import InputError, quote, suggestion
from gridrules.kinds import answers, cell_clues, lines, lists, outside, params
from gridrules.kinds.base import Kind


def _by_name(*kinds: type[Kind]) -> dict[str, type[Kind]]:
    return {kind.name: kind for kind in kinds}


_CLUES = _by_name(
    *(cell_clues.Marks, cell_clues.Blocks, cell_clues.Numbers, cell_clues.Corners, cell_clues.Symbols),
    *(cell_clues.Flags, cell_clues.Clusters, cell_clues.Pointers, cell_clues.Letters, cell_clues.Labels),
    *(cell_clues.Regions, outside.Outside, outside.Sequences, lists.Points, lists.Words, lists.Sums),
    *(lists.Equations, lists.Ellipses, lists.Pieces, lists.Figures, lists.Grids),
)
_ANSWERS = _by_name(
    *(answers.Marks, answers.Digits, answers.Letters, answers.Symbols, answers.Arrows),
    *(lines.Lines, lines.Fence, lines.Parts, answers.Values, answers.Types),
)
KINDS = {
    "clue": _CLUES,
    "answer": _ANSWERS,
    "hidden": _ANSWERS,
    "param": _by_name(params.Number, params.Flag, params.NumberList, params.Names, params.Word, params.Pattern),
    "input": _CLUES | _ANSWERS | _by_name(params.Cells, params.Relation),
}

ROLES = tuple(KINDS)


def make_kind(role: str, name: str, options: Sequence[str], layer: str) -> Kind:
    if name not in KINDS[role]:
        raise InputError(f"unknown kind of {role} {quote(name)}" + suggestion(name, KINDS[role]))
    return KINDS[role][name](options, layer)

"""A solver's partial answer, as marks, and its first mistake."""

import json
from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from gridrules.analysis.steps.findings import Finding, finding_json
from gridrules.analysis.steps.grounding import Grounding, Mark
from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json, named
from gridrules.board.sites import cell_of
from gridrules.kinds.data import EMPTY, Args, Entries
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.lines import Joins
from gridrules.model.problem import Problem
from gridrules.model.schema import check_value, closed

_PLACE = ("at", "index", "symbol", "ends")
_ENTRY_SCHEMA = {
    "type": "object",
    "required": ["layer", "holds"],
    "properties": {"layer": {"type": "string"}, "holds": {"type": "boolean"}}
    | {"at": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}}
    | {key: {} for key in (*_PLACE[1:], "value")},
    "additionalProperties": False,
}


class Written(NamedTuple):
    """One entry of an answer. Its `literal` is 0 if the rules never allow it."""

    entry: Json
    literal: int


def read_answer(grounding: Grounding, data: Json) -> list[Written]:
    """From a list of findings, or from layers as `given` has them. What could never be otherwise is left out."""
    with located("answer"):
        if isinstance(data, list | tuple):
            return list(_listed(grounding, data))
        if not isinstance(data, dict):
            raise InputError("must be a list of findings, or an object with answer layers")
        return list(_layered(grounding, named(data)))


def _kind(problem: Problem, name: str) -> LayerKind:
    if name not in problem.answers:
        raise InputError(f"there is no answer layer {quote(name)}" + suggestion(name, problem.answers))
    return problem.answers[name]


def _key(entry: Json) -> str:
    """Equal for two entries about one mark, however their numbers are written."""
    fields = {key: entry.get(key) for key in ("layer", *_PLACE, "value")}
    return json.dumps(json.loads(json.dumps(fields), parse_int=float))


def _listed(grounding: Grounding, entries: Json) -> Iterator[Written]:
    problem = grounding.problem
    atoms = {_key(finding_json(problem, (mark, True))): atom for atom, mark in grounding.marks.items()}
    for number, entry in enumerate(entries, 1):
        with located(f"entry {number}"):
            check_value(entry, _ENTRY_SCHEMA)
            kind = _kind(problem, entry["layer"])
            if atom := atoms.get(_key(entry)):
                yield Written(dict(entry), atom if entry["holds"] else -atom)
                continue
            _require_sense(problem, kind, entry)
            if entry["holds"]:
                yield Written(dict(entry), 0)


def _require_sense(problem: Problem, kind: LayerKind, entry: Json) -> None:
    """Of an entry that is no mark, which may be one that the rules never allow."""
    board = problem.board
    if isinstance(kind, Joins):
        sites = {kind.atom_site(join, board) for join in kind.all_joins(board)}
    else:
        sites = {site for slot in kind.slots(board) for site in kind.sites(slot)}
    if list(entry.get("at", ())) not in [site.position for site in sites if site]:
        raise InputError(f"{quote(entry['layer'])} has no such place")
    takes_value = bool(kind.value.tails) and not isinstance(kind, Joins)
    if "value" in entry and not takes_value:
        raise InputError(f"{quote(entry['layer'])} has no values")
    if "value" in entry and kind.is_simple:
        with located("value"):
            if (token := kind.value.write(kind.value.read(entry["value"], board), board)) != entry["value"]:
                raise InputError(f"write it as {json.dumps(token)}")
    elif takes_value and "value" not in entry and entry["holds"] and not kind.is_simple:
        raise InputError("the key 'value' is missing")


def _layered(grounding: Grounding, data: Json) -> Iterator[Written]:
    problem = grounding.problem
    for name in data:
        _kind(problem, name)
    check_value(data, closed(problem.answers) | {"type": "object"})
    for name in data:
        kind, atoms = problem.answers[name], grounding.layer_atoms(name)
        with located(name):
            read = kind.read if kind.divides else kind.read_given
            entries = read(data[name], problem.board, problem.composition.layers[name].zero_is_blank)
        for args, holds in dict(_stated(grounding, name, entries)).items():
            if args in atoms or holds:
                finding: Finding = Mark(name, args), holds
                yield Written(finding_json(problem, finding), atoms.get(args, 0) * (1 if holds else -1))


def _stated(grounding: Grounding, name: str, entries: Entries) -> Iterator[tuple[Args, bool]]:
    """A line that is drawn says nothing of a cell's other exits, and a part may grow into cells without a label."""
    kind, board = grounding.problem.kind(name), grounding.problem.board
    if kind.divides and isinstance(kind, Joins):
        true = dict.fromkeys(kind.facts(entries, board), True)
        yield from true.items()
        labelled = (join for join in kind.all_joins(board) if all(cell_of(int(term)) in entries for term in join))
        yield from ((join, False) for join in labelled if join not in true)
        return
    for slot, token in entries.items():
        pins = kind.pins(slot, token, board)
        yield from ((args, True) for args in pins.true)
        if token == EMPTY:
            keys = {*pins.false, *pins.closed}
            yield from ((args, False) for args in grounding.layer_atoms(name) if kind.key(args) in keys)


def first_mistake(grounding: Grounding, written: list[Written], agreed: set[int], is_unique: bool) -> Written | None:
    """The first entry that no solution has together with those before it. `agreed` holds in the solutions seen."""
    if is_unique:
        return next((each for each in written if each.literal not in agreed), None)
    fixed = [*grounding.units, *grounding.clues, *grounding.given]

    def is_spoiled(last: int) -> bool:
        literals = [each.literal for each in written[: last + 1]]
        return 0 in literals or not grounding.allows([*fixed, *literals])

    first = bisect_left(range(len(written)), True, key=is_spoiled)
    return written[first] if first < len(written) else None

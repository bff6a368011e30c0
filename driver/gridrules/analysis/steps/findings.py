"""Marks as results and sentences name them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from gridrules.analysis.steps.grounding import Grounding, Mark, reading_order
from gridrules.base.json_text import Json
from gridrules.base.names import adjective, spoken
from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_of, position_name
from gridrules.kinds.lines import Joins
from gridrules.model.problem import Problem
from gridrules.render.styles import declared_styles

# A mark, and whether it holds.
Finding = tuple[Mark, bool]
# So many numbers in a row are told by their ends.
_LONG_RUN = 4


def findings_of(grounding: Grounding, literals: Iterable[int]) -> tuple[Finding, ...]:
    return tuple((grounding.marks[abs(literal)], literal > 0) for literal in literals)


def mark_site(problem: Problem, mark: Mark) -> Site | None:
    kind = problem.kind(mark.layer)
    site = kind.atom_site(mark.args, problem.board)
    if site is None and kind.support.member_tails:
        # A set or a path is named by its first cell.
        cells = [term for term in mark.args[:1] if isinstance(term, int)]
        return cell_of(cells[0]) if cells else None
    return site


def _place(problem: Problem, mark: Mark) -> Json:
    kind, site = problem.kind(mark.layer), mark_site(problem, mark)
    if isinstance(kind, Joins) or kind.support.member_tails:
        return {"at": site.position} if site else {}
    return kind.locate(kind.support.slot_of(kind.key(mark.args), [], problem.board), {}, problem.board)


def mark_value(problem: Problem, mark: Mark) -> Json:
    """A simple value as instances write it, or else the arguments that tell a part of one. None if there is none."""
    kind = problem.kind(mark.layer)
    tail = mark.args[len(kind.key(mark.args)) :]
    if not tail:
        return None
    if kind.is_simple:
        return kind.value.write(kind.value.decode([tail]), problem.board)
    sorts = kind.shapes[len(mark.args)][-len(tail) :]
    terms = list(zip(tail, sorts, strict=True))
    if kind.support.member_tails:
        terms.insert(0, (mark.args[0], "cell"))
    parts = [cell_of(term).position if sort == "cell" and isinstance(term, int) else term for term, sort in terms]
    return parts[0] if len(parts) == 1 else parts


def finding_json(problem: Problem, finding: Finding) -> Json:
    mark, holds = finding
    value = mark_value(problem, mark)
    return {"layer": mark.layer, **_place(problem, mark), **({} if value is None else {"value": value}), "holds": holds}


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def site_name(site: Site, board: Board, crossing: bool = False) -> str:
    """An edge is named as a side of a cell or, where something is `crossing` it, by its two cells."""
    if sides := board.beside(site):
        first, second = (board.normal(side) for side in sides)
        if crossing:
            return f"{position_name(first.position)}–{position_name(second.position)}"
        near, far = ("bottom", "top") if site.y % 2 else ("right", "left")
        side, cell = (near, first) if first in board else (far, second)
        return f"the {side} of {position_name(cell.position)}"
    return position_name(site.position)


def _subject(problem: Problem, mark: Mark) -> str:
    kind, place = problem.kind(mark.layer), _place(problem, mark)
    if "ends" in place:
        return "–".join(map(position_name, place["ends"]))
    if not (site := mark_site(problem, mark)):
        return str(place.get("symbol") or f"{spoken(mark.layer)} {place.get('index', 0) + 1}")
    if not isinstance(kind, Joins) or len(mark.args) == 1 or kind.support.key != ("cell",):
        return site_name(site, problem.board)
    return "–".join(position_name(cell_of(int(term)).position) for term in mark.args)


def _indefinite(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _with_runs(numbers: Sequence[int]) -> list[str]:
    words = []
    for _, members in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        run = [str(number) for _, number in members]
        words += [f"{run[0]} to {run[-1]}"] if len(run) >= _LONG_RUN else run
    return words


def _state(problem: Problem, mark: Mark, holds: bool, values: Sequence[str]) -> tuple[str, str]:
    """A verb, `is` or `has`, and what follows it."""
    kind, noun = problem.kind(mark.layer), adjective(spoken(mark.layer))
    if values:
        if len(values) >= _LONG_RUN and all(map(str.isdecimal, values)):
            values = _with_runs(sorted(map(int, values)))
        valued = [name for name, other in problem.answers.items() if other.value.tails]
        told = listed(values, "and" if holds else "or")
        if len(valued) > 1 or not kind.is_simple:
            return "has", f"the {noun} {told}" if holds else f"no {noun} {told}"
        return "is", told if holds else f"not {told}"
    if kind.divides:
        states = ("in a part", "in no part") if len(mark.args) == 1 else ("inside one part", "a border")
        return "is", states[not holds]
    if mark.is_note and len(problem.answers) == 1:
        return "is", "filled" if holds else "empty"
    if not adjective(f"-{mark.layer}").startswith("non-"):
        return "is", noun if holds else adjective(f"-{mark.layer}")
    return "has", _indefinite(noun) if holds else f"no {noun}"


def empty_word(problem: Problem, layer: str) -> str:
    """Such as "is white", or "has no star"."""
    return " ".join(_state(problem, Mark(layer, (), bool(problem.kind(layer).value.tails)), False, ()))


def _value_words(value: Json) -> str:
    if not isinstance(value, list):
        return str(value)
    return " ".join(position_name(part) if isinstance(part, list) else str(part) for part in value)


def token_name(problem: Problem, layer: str, token: str) -> str | None:
    """A letter that only stands for a symbol is called as its picture is: "white circle" for w."""
    choice = declared_styles(problem.composition).choices.get(layer)
    glyph = choice.tokens.get(token) if choice and len(token) == 1 and token in problem.kind(layer).words else None
    return spoken(glyph.name) if glyph and glyph.name not in ("plain", "none") else None


def findings_words(problem: Problem, findings: Iterable[Finding]) -> str:
    """Such as "r1c1 and r1c2 are black, and r2c1 is white"."""
    values: dict[tuple[str, str, bool, bool], tuple[Mark, list[str]]] = {}
    for mark, holds in sorted(findings, key=lambda each: (not each[1], each[0].layer, reading_order(each[0].args))):
        value = mark_value(problem, mark)
        _, own = values.setdefault((mark.layer, _subject(problem, mark), holds, value is None), (mark, []))
        if value is not None:
            name = token_name(problem, mark.layer, str(value))
            own.append(_indefinite(name) if name else _value_words(value))
    subjects: dict[tuple[str, str], list[str]] = {}
    for (_, subject, holds, _), (mark, own) in values.items():
        subjects.setdefault(_state(problem, mark, holds, own), []).append(subject)
    plural = {"is": "are", "has": "have"}
    clauses = [
        f"{listed(names)} {plural[verb] if len(names) > 1 else verb} {state}"
        for (verb, state), names in subjects.items()
    ]
    return ", and ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]]))

"""An explanation in sentences."""

from collections.abc import Sequence
from typing import Any

from gridrules.base.errors import printable, quote
from gridrules.base.json_text import Json
from gridrules.engine.clue_sets import Clue
from gridrules.kinds.lists import ListKind
from gridrules.kinds.outside import Outside
from gridrules.model.problem import Problem
from gridrules.render.show import cell_name

Rules = Sequence[tuple[str, str]]
_MOST_CELLS = 40


def token_json(problem: Problem, clue: Clue, token: Any) -> Json:
    kind = problem.kind(clue.layer)
    return kind.unparse(token) if isinstance(kind, ListKind) else token


def clue_words(problem: Problem, clue: Clue, token: Any) -> str:
    kind = problem.kind(clue.layer)
    place = kind.locate(clue.slot, problem.board)
    if "at" in place:
        where = "at row {}, column {}".format(*place["at"])
    elif isinstance(kind, Outside):
        where = f"of {'column' if kind.side in ('top', 'bottom') else 'row'} {place['index'] + 1}"
    else:
        where = f"for {quote(place['symbol'])}" if "symbol" in place else f"(entry {place['index'] + 1})"
    return f"{'given ' * clue.given}{clue.layer} {quote(token_json(problem, clue, token))} {where}"


def listing(heading: str, items: Sequence[str]) -> str:
    return "\n".join([heading, *(f"  {printable(item)}" for item in items)])


def _rules(heading: str, rules: Rules) -> str:
    return listing(heading, [f"{name}: {sentence}" if sentence else name for name, sentence in rules])


def unsolvable(rules: Rules, clues: Sequence[str], culprits: Sequence[str]) -> str:
    if clues:
        parts = [listing("These clues conflict, and each of them is needed for that:", clues), _rules("under:", rules)]
    else:
        parts = [_rules("On this board the rules alone conflict, without any clue:", rules)]
    if culprits:
        parts.append(listing("The whole puzzle has a solution without any one of:", culprits))
    return "\n".join(parts)


def ambiguous(cells: Sequence[Sequence[float]], entries: Sequence[Json]) -> str:
    names = [cell_name(cell) for cell in cells[:_MOST_CELLS]] + ["..."] * (len(cells) > _MOST_CELLS)
    names += [printable(entry.get("symbol") or f"{entry['layer']} {entry['index'] + 1}") for entry in entries]
    return f"The solutions differ in {len(cells) + len(entries)} place(s): {' '.join(names)}"


def unique(rules: Rules, clues: Sequence[str]) -> str:
    return "\n".join(
        [
            listing("Any one of these clues could go:", clues) if clues else "Every clue is needed.",
            _rules("Any one of these rules could go:", rules) if rules else "Every rule is needed.",
        ]
    )

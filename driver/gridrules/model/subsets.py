"""An instance with only some entries of its `rules`. What only the other entries read is left out."""

from collections.abc import Sequence
from dataclasses import replace

from gridrules.base.errors import InputError
from gridrules.compose.composition import Composition, compose
from gridrules.model.instance import Instance
from gridrules.model.problem import Problem
from gridrules.model.schema import top_settings


def composed(problem: Problem, entries: Sequence[int]) -> Composition:
    """Raises InputError if these entries are no puzzle, as when one reads a layer that none of them chooses."""
    genre = problem.head.get("genre")
    if genre is None and not entries:
        raise InputError("there is neither a genre nor a rule")
    requests, twists = tuple(problem.requests[index] for index in entries), problem.composition.twists
    return compose(problem.instance._library, genre, requests, False, tuple(twist.request for twist in twists))


def restricted(problem: Problem, entries: Sequence[int]) -> Instance:
    composition, data = composed(problem, entries), problem.to_json()
    rules = [data["rules"][index] for index in entries]
    stated = [entry if isinstance(entry, dict) else {} for entry in rules]
    reached = top_settings(composition)
    known = {
        "clues": composition.with_role("clue"),
        "given": composition.with_role("answer"),
        "params": {
            s.name for s in reached if s.entry is None or s.name not in [*stated, *data.get("twists", ())][s.entry]
        },
    }
    for key, names in known.items():
        data[key] = {name: value for name, value in data.get(key, {}).items() if name in names}
    data |= {"rules": rules, "solution": None, "expect": None}
    data |= {"board": problem.board.shape} if problem.board.rows else {}
    return replace(problem.instance, data={key: value for key, value in data.items() if value not in (None, {}, [])})

"""Puzzles of every genre for the properties. GRIDRULES_EXAMPLES sets how many: one of each genre for every 15."""

from functools import cache

import pytest
from hypothesis import settings

import gridrules
import support
from gridrules.model.validation import validate

_MOST_SOLUTIONS = 200


def _by_genre(folder):
    found = {}
    for instance in gridrules.read(support.ROOT / folder):
        found.setdefault(instance.data["genre"], []).append(instance.data)
    return found


COUNTED = _by_genre("tests/counts")


def _preference(data):
    """Several solutions show more than one does, and a small board is quick."""
    return data["expect"]["count"] < 2, data.get("rows", 0) * data.get("cols", 0), data["expect"]["count"]


def _sampled():
    wanted = max(1, settings().max_examples // 15)
    bundled = _by_genre("instances")
    for genre in sorted({*COUNTED, *bundled}):
        small = [data for data in COUNTED.get(genre, ()) if 0 < data["expect"]["count"] <= _MOST_SOLUTIONS]
        unique = [data for data in bundled.get(genre, ()) if "ask" not in data]
        yield from [*sorted(small, key=_preference), *unique][:wanted]


PUZZLES = {data["id"]: {key: data[key] for key in data if key not in ("ask", "solution")} for data in _sampled()}


def each_of(names):
    """One in three is tried in every run, and the others in the long one."""
    cases = [pytest.param(name, marks=[pytest.mark.long] if index % 3 else []) for index, name in enumerate(names)]
    return pytest.mark.parametrize("name", cases)


each_puzzle = each_of(PUZZLES)


def problem_of(data):
    return validate(support.instance(data))


@cache
def solutions_of(name):
    return frozenset(support.solutions(PUZZLES[name]))

"""What an instance says of its own results, in `solution` and `expect`. Solving reads none of it."""

from dataclasses import dataclass

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json, named
from gridrules.model.problem import Layers, Problem
from gridrules.model.schema import check_value

_EXPECT = {
    "type": ["object", "null"],
    "properties": {"count": {}, "common": {}, "elements": {}},
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Expectations:
    solution: Layers | None = None
    count: int | None = None
    common: Layers | None = None
    elements: int | None = None


def _amount(value: Json) -> int:
    """Counts never reach clingo's integers, so the limit on an instance's numbers does not hold for them."""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    if not (text.isascii() and text.isdigit() and len(text) <= 18):
        raise InputError(f"{quote(value)} is not a whole number from 0, of 18 digits at most")
    return int(text)


def read_known_solution(problem: Problem) -> Layers | None:
    data = named(problem.instance.data).get("solution")
    with located("solution"):
        return None if data is None else problem.read_solution(data)


def read_expectations(problem: Problem) -> Expectations:
    fields: Json = {}
    with located("expect"):
        check_value(expect := named(named(problem.instance.data).get("expect")), _EXPECT)
        for key, value in (expect or {}).items():
            with located(key):
                if value is not None:
                    fields[key] = problem.read_solution(value) if key == "common" else _amount(value)
    return Expectations(read_known_solution(problem), **fields)

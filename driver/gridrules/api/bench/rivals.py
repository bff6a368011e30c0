"""Another solver's result lines: one JSON object a line, with `id`, `status`, `seconds` and maybe `cpu_seconds`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gridrules.api.bench.measuring import VERDICTS
from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.formats.sources import read_source
from gridrules.language.library import Library
from gridrules.model.instance import Instance

_UNTIMED = ("unsupported", "error")
_STATUSES = (*VERDICTS, "solved", "timeout", *_UNTIMED)


@dataclass(frozen=True)
class RivalResult:
    """At a time-out, `seconds` is how long it ran, if told. It `proves` unless it assumed more than the rules."""

    finished: bool
    seconds: float | None
    proves: bool


def _result(line: Json, clock: str) -> RivalResult | None:
    if (status := line.get("status")) not in _STATUSES:
        raise InputError(f"unknown status {quote(status)}" + suggestion(str(status), _STATUSES))
    if status in _UNTIMED:
        return None
    seconds = line.get(clock)
    if not (type(seconds) in (int, float) and 0 <= seconds < 1e9) and (status, seconds) != ("timeout", None):
        raise InputError(f"{clock}: expected a number of seconds, but found {quote(seconds)}")
    return RivalResult(status != "timeout", seconds, line.get("proves_unique") is not False)


def read_rival(sources: Iterable[str], cpu: bool) -> dict[str | int, RivalResult]:
    """The results by id, without the puzzles that the solver does not support or failed on."""
    results, origins = {}, dict[str | int, str]()
    for line in (line for source in sources for line in read_source(source, Library(), keys=("id",))):
        with located(line.origin):
            if line.error or not isinstance(line.data, dict) or line.id != line.data.get("id"):
                raise InputError(line.error or "a result is an object with an id, a status and seconds")
            if line.id in origins:
                raise InputError(f"{quote(line.id)} already has a result in {origins[line.id]}")
            origins[line.id] = line.origin
            if result := _result(line.data, "cpu_seconds" if cpu else "seconds"):
                results[line.id] = result
    return results


def results_for(instances: Iterable[Instance], rival: Mapping[str | int, RivalResult]) -> dict[str | int, RivalResult]:
    """The rival's results by the instances' ids. It may name a puzzle that was read from a link by that link."""
    results = {}
    for instance in instances:
        if result := rival.get(instance.id) or rival.get(instance._url or instance.id):
            results[instance.id] = result
    return results

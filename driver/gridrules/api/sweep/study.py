"""A study file, and the points that it crosses: templates, rule subsets, parameters, board sizes and seeds."""

import hashlib
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations, product
from math import comb, prod
from pathlib import Path
from typing import Any

from gridrules.api.sweep.measures import MEASURES
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, RuleError, located, printable, quote, suggestion
from gridrules.base.json_text import Json, json_copy, named, parse_json
from gridrules.base.limits import MAX_INSTANCE_BYTES, MAX_SIDE
from gridrules.base.paths import PathName
from gridrules.base.text_files import decode, read_bytes, read_stream
from gridrules.compose.composition import Composition
from gridrules.formats.sources import BUNDLED, read_source
from gridrules.language.bundled import board_files
from gridrules.language.library import Library
from gridrules.model.instance import Instance, Size, resized
from gridrules.model.problem import Problem, size_of
from gridrules.model.schema import check_value
from gridrules.model.subsets import composed, restricted
from gridrules.model.validation import validate

MAX_ROWS = 1_000_000


def _list_of(items: Json) -> Json:
    return {"type": "array", "minItems": 1, "items": items}


_SIDE = {"type": "integer", "minimum": 1, "maximum": MAX_SIDE}
_NATURAL = {"type": "integer", "minimum": 0}
_KEYS = {
    "templates": _list_of({"type": ["object", "string"]}),
    "rules": _list_of({"type": ["string", "object"]}),
    "subset-sizes": _list_of(_NATURAL),
    "params": {"type": "object", "additionalProperties": _list_of({})},
    "sizes": _list_of(_SIDE | {"type": ["integer", "array"], "items": _SIDE, "minItems": 2, "maxItems": 2}),
    "seeds": _list_of({"type": "integer"}),
    "measures": _list_of({"type": "string"}),
    "count-limit": {"type": "integer", "minimum": 1, "maximum": 2**53},
    "timeout": {"type": "number", "minimum": 0},
    "meta": {},
}
_SCHEMA = {"type": "object", "properties": _KEYS, "required": ["templates", "measures"], "additionalProperties": False}


@dataclass(frozen=True)
class Point:
    """What one row measures. If these settings make no puzzle, `instance.error` says why."""

    template: str
    subset: tuple[int, ...]
    rules: tuple[Json, ...]
    params: dict[str, Json]
    size: Size | None
    seed: int
    instance: Instance
    rules_hash: str | None


@dataclass(frozen=True)
class Study:
    points: tuple[Point, ...]
    params: tuple[str, ...]
    measures: tuple[str, ...]
    count_limit: int | None
    timeout: float | None


def read_study(source: PathName | Mapping[str, Any], library: Library) -> Study:
    """Paths in a study file start at its folder."""
    if isinstance(source, Mapping):
        with located("study"):
            return _study(json_copy(source), Path(), library)
    name = os.fspath(source)
    with located("<stdin>" if name == "-" else printable(name)):
        data = (
            read_stream(sys.stdin.buffer, MAX_INSTANCE_BYTES)
            if name == "-"
            else read_bytes(Path(name), MAX_INSTANCE_BYTES)
        )
        return _study(parse_json(decode(data)), Path(name).parent, library)


def _study(data: Json, folder: Path, library: Library) -> Study:
    data = named(data)
    check_value(data, _SCHEMA)
    for name in data["measures"]:
        if name not in MEASURES:
            raise InputError(f"measures: unknown measure {quote(name)}" + suggestion(name, MEASURES))
    with located("params"):
        params = named(data.get("params", {}))
    sizes = [(int(s[0]), int(s[1])) if isinstance(s, list) else (int(s), int(s)) for s in data.get("sizes", ())]
    axes = {key: data.get(key, ()) for key in ("measures", "seeds", "subset-sizes")} | {"sizes": sizes}
    for key, values in (axes | {f"params: {name}": values for name, values in params.items()}).items():
        _require_distinct(key, values)
    templates = _templates(data["templates"], folder, library)
    candidates, seeds = data.get("rules", []), [int(seed) for seed in data.get("seeds", [1])]
    counts = [int(count) for count in data.get("subset-sizes", range(len(candidates) + 1))]
    if max(counts) > len(candidates):
        raise InputError(f"subset-sizes: {max(counts)} is more than the {len(candidates)} entries of `rules`")
    lengths = [len(templates), sum(comb(len(candidates), count) for count in counts), len(sizes) or 1, len(seeds)]
    if (total := prod([*lengths, *map(len, params.values())])) > MAX_ROWS:
        raise InputError(f"the study has {total} rows, but the limit is {MAX_ROWS}")
    subsets = [subset for count in counts for subset in combinations(range(len(candidates)), count)]
    settings = [dict(zip(params, values, strict=True)) for values in product(*params.values())]
    crossing = _Crossing(candidates, subsets, settings, sizes, seeds)
    points = tuple(point for name, template in templates.items() for point in crossing.points(name, template))
    limit = int(data["count-limit"]) if "count-limit" in data else None
    with located("timeout"):
        timeout = Limits(data.get("timeout")).timeout
    return Study(points, tuple(params), tuple(name for name in MEASURES if name in data["measures"]), limit, timeout)


def _require_distinct(key: str, values: Sequence[Json]) -> None:
    seen = set()
    for value in values:
        if (text := json.dumps(value)) in seen:
            raise InputError(f"{key}: {quote(value)} is listed twice")
        seen.add(text)


def _templates(entries: list[Json], folder: Path, library: Library) -> dict[str, Instance]:
    """Each template by its name in the rows: its id, or else its genre, or else its number."""
    found: list[Instance] = []
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict):
            found.append(Instance(entry, f"templates: entry {number}", None, library))
        else:
            found += read_source(entry if entry.startswith(BUNDLED) else folder.absolute() / entry, library)
    names = []
    for number, template in enumerate(found, 1):
        with located(template.origin):
            if template.error:
                raise InputError(template.error)
            data = named(template.data)
            check_value(data, {"type": "object"})
            check_value(
                data, {"properties": {"rules": {"type": ["array", "null"]}, "params": {"type": ["object", "null"]}}}
            )
        names.append(str(data.get("id") or data.get("genre") or number))
    repeated = {name for name, times in Counter(names).items() if times > 1}
    distinct = [f"{name} #{number}" if name in repeated else name for number, name in enumerate(names, 1)]
    return dict(zip(distinct, found, strict=True))


@lru_cache(maxsize=256)
def rules_hash(composition: Composition) -> str:
    """It covers the text of every rule file that is used, the board's too."""
    files = {(file.name, file.text) for file in [*board_files(), *(node.file for node in composition.nodes)]}
    return "sha256:" + hashlib.sha256(json.dumps(sorted(files)).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class _Crossing:
    candidates: list[Json]
    subsets: list[tuple[int, ...]]
    settings: list[dict[str, Json]]
    sizes: list[Size]
    seeds: list[int]

    def points(self, name: str, template: Instance) -> Iterator[Point]:
        sizes: Sequence[Size | None] = self.sizes or [None]
        wholes = [(params, size, self._whole(template, params, size)) for params in self.settings for size in sizes]
        if all(isinstance(whole, InputError) for *_, whole in wholes):
            raise InputError(f"{template.origin}: {wholes[0][2]}")
        for subset, (params, size, whole) in product(self.subsets, wholes):
            try:
                if isinstance(whole, InputError):
                    raise whole.with_traceback(None)
                size = size_of(whole)
                own = len(whole.requests) - len(self.candidates)
                entries = [*range(own), *(own + index for index in subset)]
                instance, digest = restricted(whole, entries), rules_hash(composed(whole, entries))
            except InputError as error:
                instance, digest = Instance(None, template.origin, str(error)), None
            rules = tuple(self.candidates[index] for index in subset)
            yield from (Point(name, subset, rules, params, size, seed, instance, digest) for seed in self.seeds)

    def _whole(self, template: Instance, params: Json, size: Size | None) -> Problem | InputError:
        """The template with every candidate, so that no clue or parameter goes unchecked."""
        data = named(template.data)
        data["rules"] = [*(data.get("rules") or ()), *self.candidates]
        try:
            data["params"] = named(data.get("params") or {}) | params
            return validate(resized(replace(template, data=data), size))
        except RuleError:
            raise
        except InputError as error:
            return error

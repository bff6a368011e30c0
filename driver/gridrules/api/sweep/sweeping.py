"""Run a study: one row for each of its points."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing
from typing import Any

import clingo

from gridrules.api.command import require_positive
from gridrules.api.sweep import chart as charts
from gridrules.api.sweep.measures import MEASURES, measures_of, rule_names
from gridrules.api.sweep.study import Point, Study, read_study
from gridrules.api.sweep.table import Format, Row, cell, is_csv, opened
from gridrules.base.budget import Limits
from gridrules.base.paths import PathName, RulesPath
from gridrules.base.version import VERSION
from gridrules.language.library import Library
from gridrules.runtime.dispatch import outcomes
from gridrules.runtime.protocol import Job, Outcome

_STATUSES = {"error": "error", "memory": "timeout", "time": "timeout", "done": "done"}


def _settings(point: Point, study: Study, limits: Limits) -> Row:
    """The columns that are known before the work. The key covers all that the others depend on."""
    rows, cols = point.size or (None, None)
    row = {"template": point.template, "rules": rule_names(list(point.rules))}
    row |= {f"param_{name.replace('-', '_')}": value for name, value in point.params.items()}
    versions = {"rules_hash": point.rules_hash, "clingo": clingo.__version__, "gridrules": VERSION}
    known = row | {"rows": rows, "cols": cols, "seed": point.seed} | versions
    work = [point.subset, point.instance.data, study.measures, study.count_limit, limits.memory]
    digest = hashlib.sha256(json.dumps([known, work, float(limits.timeout or 0)], sort_keys=True).encode())
    return {"key": f"row-{digest.hexdigest()[:16]}"} | {name: cell(value) for name, value in known.items()}


def _result_columns(study: Study) -> dict[str, type]:
    measured = {column: sort for name in study.measures for column, sort in MEASURES[name].columns.items()}
    return {"status": str} | measured | {"seconds": float, "error": str}


def _results(point: Point, study: Study, ended: Iterator[Outcome]) -> Row:
    row: Row = dict.fromkeys(_result_columns(study))
    if point.instance.error is not None:
        return row | {"status": "error", "seconds": 0.0, "error": cell(point.instance.error)}
    measures = measures_of(study.measures)
    own = {name: next(ended) for name in measures}
    for name, outcome in own.items():
        found = {} if outcome.error else outcome.value or {}
        row |= {column: found.get(column) for column in measures[name].columns}
    errors = (str(each.error).removeprefix(f"{point.instance.origin}: ") for each in own.values() if each.error)
    row["status"] = next(_STATUSES[state] for state in _STATUSES if any(each.state == state for each in own.values()))
    row |= {"seconds": round(sum(each.seconds for each in own.values()), 6), "error": next(errors, None)}
    return {name: cell(value) for name, value in row.items()}


def sweep(
    study: PathName | Mapping[str, Any],
    output: PathName | None = None,
    *,
    chart: PathName | None = None,
    rules_path: RulesPath = (),
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
    memory: int | None = None,
    progress: Callable[[Row, int], None] | None = None,
) -> list[Row]:
    """The rows of a study, given as a file or as its fields. `timeout` takes the place of the study's own.

    Each row is added to `output`, a .jsonl or .csv file. Of the rows in it, only errors are measured again.
    `progress` gets every row in order, and the number of rows in all.
    """
    require_positive("jobs", jobs)
    plan = read_study(study, Library.open(rules_path))
    limits = Limits(plan.timeout if timeout is None else timeout, memory)
    if chart is not None:
        charts.require_drawable(chart, plan.measures)
    settings = [_settings(point, plan, limits) for point in plan.points]
    columns = dict.fromkeys(settings[0], str) | _result_columns(plan)
    rows = []
    with ExitStack() as stack:
        table = None
        if output is not None:
            table = stack.enter_context(
                opened(output, Format(columns, is_csv(output)), {row["key"] for row in settings})
            )
        kept = table.rows if table else {}
        work = (
            Job(measure.task, (point.instance, point.seed, plan.count_limit))
            for point, row in zip(plan.points, settings, strict=True)
            for measure in measures_of(plan.measures).values()
            if row["key"] not in kept and point.instance.error is None
        )
        ended = stack.enter_context(closing(outcomes(work, limits, jobs, scheduler)))
        for point, row in zip(plan.points, settings, strict=True):
            if row["key"] in kept:
                rows.append(kept[row["key"]] | row)
            else:
                rows.append(row | _results(point, plan, ended))
                if table:
                    table.append(rows[-1])
            if progress:
                progress(rows[-1], len(settings))
    if chart is not None:
        charts.save(rows, chart)
    return rows

"""The command bench."""

import argparse
import re
import sys
from contextlib import closing
from pathlib import PurePath

import gridrules
from gridrules.api.bench.measuring import STAGES, Measurement, measure
from gridrules.api.bench.rivals import read_rival, results_for
from gridrules.api.bench.summary import Scoring, Summary
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, printable
from gridrules.base.records import plain_json
from gridrules.cli.batches import json_line, progress, worst
from gridrules.cli.options import add_batch

_LEGEND = (
    "Times are in milliseconds. mean: geometric, of {clock} time, with a time-out as the limit of {limit:g} s.\n"
    "Stages (wall time), atoms and rules are medians; MB is the highest peak."
)
_RIVAL_LEGEND = "both: the puzzles that both solvers ran. ratio: their mean over ours on those; above 1, we are faster."


def configure_bench(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.set_defaults(timeout=10.0, jobs=1)
    parser.epilog = "Here --timeout defaults to 10 seconds, and --jobs to 1 so that puzzles do not slow each other."
    parser.add_argument("--by", choices=("genre", "file", "puzzle"), default="genre", help="what makes one row")
    parser.add_argument("--of", choices=("solve", "rate", "steps"), default="solve", help="the command that is timed")
    text = "another solver's results, one JSON object a line with id (which may be a URL), status, seconds, cpu_seconds"
    parser.add_argument("--against", nargs="+", action="extend", default=[], metavar="FILE", help=text)
    parser.add_argument("--cpu", action="store_true", help="compare and limit CPU time, for a busy machine")


def _set_name(by: str, result: Measurement, instance: gridrules.Instance) -> str:
    if by == "file":
        return PurePath(re.sub(r"(:\d+|\[\d+\])+$", "", instance.origin)).name.removesuffix(".jsonl")
    return printable(str(result.id)) if by == "puzzle" else result.genre or "(no genre)"


def _number(value: float | None, scale: int = 1) -> str:
    if value is None:
        return "-"
    scaled = value * scale
    return f"{scaled:.1f}" if scale > 1 and scaled < 100 else f"{scaled:.0f}"


def _row(summary: Summary, compared: bool) -> dict[str, str]:
    row = {"set": summary.set, "done": f"{summary.finished}/{summary.puzzles}"}
    times = {"mean": summary.seconds, "slowest": summary.slowest} | {stage: summary.stages[stage] for stage in STAGES}
    row |= {name: _number(value, 1000) for name, value in times.items()}
    row |= {"atoms": _number(summary.atoms), "rules": _number(summary.rules), "MB": _number(summary.peak_mb)}
    if rival := summary.against:
        shares = (f"{done / rival.puzzles:.1%}" for done in (rival.finished, rival.their_finished))
        row |= {"both": str(rival.puzzles), "we finish": next(shares), "they": next(shares)}
        return row | {"their mean": _number(rival.their_seconds, 1000), "ratio": f"{rival.ratio:.2f}"}
    if compared:
        row |= dict.fromkeys(("both", "we finish", "they", "their mean", "ratio"), "-")
    return row


def _table(rows: list[dict[str, str]]) -> str:
    lines = [{name: name for name in rows[0]}, *rows]
    widths = {name: max(len(line[name]) for line in lines) for name in rows[0]}
    return "\n".join(
        "  ".join(f"{text:{'<' if name == 'set' else '>'}{widths[name]}}" for name, text in line.items())
        for line in lines
    )


def _report(scoring: Scoring, summaries: list[Summary], compared: bool) -> str:
    lines = [_table([_row(summary, compared) for summary in summaries]), ""]
    lines.append(_LEGEND.format(clock="CPU" if scoring.cpu else "wall", limit=scoring.limit))
    if compared:
        lines.append(_RIVAL_LEGEND)
    if unproved := max((summary.against.their_unproved for summary in summaries if summary.against), default=0):
        lines.append(f"{unproved} of their results assume more than the rules say.")
    return "\n".join(lines)


def run_bench(arguments: argparse.Namespace) -> int:
    instances = list(gridrules.read(*arguments.paths, rules_path=arguments.rules_path))
    rival = results_for(instances, read_rival(arguments.against, arguments.cpu))
    scoring = Scoring(arguments.timeout, arguments.cpu, rival)
    if arguments.against and not rival:
        raise InputError("--against: no timed result has the id of one of these puzzles")
    limits = Limits(arguments.timeout, arguments.memory, arguments.threads)
    sets: dict[str, list[Measurement]] = {}
    results = measure(instances, limits, arguments.jobs, arguments.cpu, arguments.scheduler, arguments.of)
    with closing(results), progress(len(instances), "bench") as (show, advance):
        for instance, result in zip(instances, results, strict=True):
            sets.setdefault(_set_name(arguments.by, result, instance), []).append(result)
            if arguments.json:
                show(json_line(result.to_json()))
            elif result.error or result.matches is False:
                cause = result.error or f"{instance.origin}: its `solution` was not found"
                print(f"gridrules: {cause}", file=sys.stderr)
            advance()
    summaries = scoring.summaries(sets)
    if arguments.json:
        print("\n".join(json_line(plain_json(summary)) for summary in summaries))
    else:
        print(_report(scoring, summaries, bool(arguments.against)))
    return worst(result.exit_status for results in sets.values() for result in results)

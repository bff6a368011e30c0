"""The command sweep."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack

from gridrules.api.results import BAD_INPUT, LIMIT_REACHED, SOUND
from gridrules.api.sweep.sweeping import sweep
from gridrules.api.sweep.table import Format, Row
from gridrules.base.errors import InputError, printable
from gridrules.cli.batches import Printer, progress, worst
from gridrules.cli.options import add_json, add_limits, add_rules_path, add_workers, limits_of


def configure_sweep(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("study", metavar="STUDY.json", help="the study, or - for standard input")
    text = "a .jsonl or .csv file; the rows that it holds are kept (default: standard output)"
    parser.add_argument("-o", "--output", metavar="OUT", help=text)
    add_json(parser)
    parser.add_argument("--csv", action="store_true", help="print the rows as CSV")
    parser.add_argument("--chart", metavar="CHART.svg", help="also draw a chart; .png and .pdf too")
    add_rules_path(parser)
    add_limits(parser)
    add_workers(parser)


def run_sweep(arguments: argparse.Namespace) -> int:
    if arguments.json and arguments.csv:
        raise InputError("rows are printed with --json or with --csv, not both")
    tally: Counter[str] = Counter()
    bars: list[tuple[Printer, Callable[[], None]]] = []
    with ExitStack() as stack:

        def tell(row: Row, total: int) -> None:
            if not bars:
                bars.append(stack.enter_context(progress(total, "sweep")))
            (show, advance), form = bars[0], Format(dict.fromkeys(row, str), arguments.csv)
            if arguments.output is None or arguments.json or arguments.csv:
                header = "" if tally else form.header
                show((header + form.line(row)).removesuffix("\n"))
            tally[row["status"]] += 1
            advance()

        options = {name: getattr(arguments, name) for name in ("chart", "rules_path", "jobs", "scheduler")}
        rows = sweep(arguments.study, arguments.output, progress=tell, **options, **limits_of(arguments))
    if arguments.output is not None:
        counts = ", ".join(f"{number} {status}" for status, number in tally.most_common())
        print(f"{printable(arguments.output)}: {len(rows)} rows: {counts}", file=sys.stderr)
    if failed := next((row for row in rows if row["status"] == "error"), None):
        print(f"gridrules: the first row with an error, {failed['key']}: {failed['error']}", file=sys.stderr)
    return worst({"error": BAD_INPUT, "timeout": LIMIT_REACHED}.get(status, SOUND) for status in tally)

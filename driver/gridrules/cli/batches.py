"""Print the results of a batch as they come, with progress and a summary, and work out the exit status."""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import gridrules
from gridrules.api.results import BAD_INPUT, LIMIT_REACHED, SOUND, UNSOUND
from gridrules.base.errors import printable
from gridrules.cli.options import batch_options

Printer = Callable[[str], None]
_SOLVING = ("solve", "count", "common")


def worst(statuses: Iterable[int]) -> int:
    return max(statuses, key=(SOUND, UNSOUND, LIMIT_REACHED, BAD_INPUT).index, default=SOUND)


def json_line(data: Any) -> str:
    """Readable, unless the text holds something that a terminal or a line splitter would act on."""
    text = json.dumps(data, ensure_ascii=False)
    return text if text.isprintable() and (sys.stdout.encoding or "").lower() == "utf-8" else json.dumps(data)


def _print(text: str) -> None:
    print(text, flush=True)


@contextmanager
def progress(total: int, label: str = "") -> Iterator[tuple[Printer, Callable[[], None]]]:
    """A way to print, and a way to count a step. The bar shows only on a terminal, and only for several steps."""
    if total < 2 or not sys.stderr.isatty():
        yield _print, lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn(label), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    # Without a refresh thread, workers can still be forked.
    console = Console(stderr=True)
    bar = Progress(*columns, console=console, transient=True, auto_refresh=False, redirect_stdout=False)

    def show(text: str) -> None:
        bar.stop()
        _print(text)
        bar.start()

    with bar:
        task = bar.add_task(label, total=total)
        yield show, lambda: bar.update(task, advance=1, refresh=True)


def headline(result: gridrules.Result, verdict: str) -> str:
    if result.status == "timeout":
        verdict = "; ".join(filter(None, [f"no verdict: {result._limit_text}", verdict]))
    caveats = "".join(f"\n  {printable(caveat)}" for caveat in result.caveats or ())
    return f"{printable(str(result.id))}: {verdict} ({result.seconds:.2f} s){caveats}"


def _remark(result: gridrules.Result, memory: int | None) -> None:
    from gridrules.api.explaining import remarks_on

    for remark in remarks_on(result, memory):
        print(f"gridrules: {printable(remark)}", file=sys.stderr, flush=True)


def run_batch(command: str, arguments: argparse.Namespace, describe: Callable[[Any, bool], str], **options: Any) -> int:
    """`describe(result, alone)` words a result that is no error; `alone` says that the batch has just this one."""
    instances = list(gridrules.read(*arguments.paths, rules_path=arguments.rules_path))
    tally: Counter[str] = Counter()
    statuses, start = set(), time.perf_counter()
    results = gridrules.batch(command, instances, **batch_options(arguments), **options)
    with closing(results), progress(len(instances), command) as (show, advance):
        for result in results:
            if arguments.json:
                show(json_line(result.to_json()))
            elif result.status == "error":
                print(f"gridrules: {result.error}", file=sys.stderr, flush=True)
            else:
                show(describe(result, len(instances) == 1))
            if result.status == "none" and command in _SOLVING and (len(instances) == 1 or not arguments.json):
                _remark(result, arguments.memory)
            tally[result.status] += 1
            statuses.add(result.exit_status)
            advance()
    if len(instances) > 1 and (not arguments.json or sys.stderr.isatty()):
        counts = ", ".join(f"{number} {status}" for status, number in tally.most_common())
        summary = f"{len(instances)} puzzles in {time.perf_counter() - start:.1f} s: {counts}"
        print(summary, file=sys.stderr if arguments.json else sys.stdout)
    return worst(statuses)

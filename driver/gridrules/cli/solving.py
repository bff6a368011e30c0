"""The commands solve, count, common and check. What draws boards is imported only to draw one."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial

from gridrules import CheckResult, InputError, LimitError, Result, SolveResult
from gridrules.base.budget import Limits
from gridrules.cli.batches import headline, run_batch
from gridrules.cli.options import add_batch, limits_of, positive_integer

_CELLS_LISTED = 12


def _add_boards(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    text = "show each board (default: only for a single puzzle)"
    parser.add_argument("--boards", action=argparse.BooleanOptionalAction, help=text)


def _describe(arguments: argparse.Namespace, result: Result, alone: bool) -> str:

    boards = getattr(arguments, "boards", False)
    if not (alone if boards is None else boards):
        verdict = result._findings
        if isinstance(result, CheckResult) and result.violations:
            verdict += ": " + ", ".join(dict.fromkeys(violation.rule for violation in result.violations))
        return headline(result, verdict)
    lines = [headline(result, result._findings)]
    if result._has_findings:
        lines += _board(result, Limits(**limits_of(arguments)))
    if isinstance(result, CheckResult):
        lines += _violations(result)
    elif isinstance(result, SolveResult) and result.status == "none" and alone:
        lines.append("`gridrules explain` finds the rules and clues that conflict.")
    if not alone:
        lines.append("")
    return "\n".join(lines)


def _board(result: Result, limits: Limits) -> list[str]:
    from shutil import get_terminal_size

    from gridrules.api.drawing import result_text
    from gridrules.render.terminal.screen import encodable

    try:
        return [encodable(result_text(result, get_terminal_size((100, 24)).columns, limits), sys.stdout.encoding)]
    except (InputError, LimitError) as error:
        # A mistake in how a file draws does not touch the verdict.
        print(f"gridrules: the board cannot be shown: {error}", file=sys.stderr)
        return []


def _violations(result: CheckResult) -> Iterator[str]:
    from gridrules.render.terminal.screen import site_name

    for violation in result.violations:
        yield f"{violation.rule}: {violation.sentence}"
        if cells := violation.cells:
            more = f" and {len(cells) - _CELLS_LISTED} more" if len(cells) > _CELLS_LISTED else ""
            yield f"  at {' '.join(map(site_name, cells[:_CELLS_LISTED]))}{more}"


def configure_solve(parser: argparse.ArgumentParser) -> None:
    _add_boards(parser)
    parser.add_argument("--limit", type=positive_integer, default=2, metavar="N", help="solutions to show (default: 2)")
    parser.add_argument("--watch", action="store_true", help="solve again whenever an instance or rule file is saved")


def run_solve(arguments: argparse.Namespace) -> int:
    run = partial(run_batch, "solve", arguments, partial(_describe, arguments), limit=arguments.limit)
    if arguments.watch:
        from gridrules.cli.watching import watch

        watch(run, arguments.paths, arguments.rules_path)
    return run()


def configure_count(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.add_argument("--limit", type=positive_integer, metavar="N", help="stop after this many solutions")


def run_count(arguments: argparse.Namespace) -> int:
    return run_batch("count", arguments, partial(_describe, arguments), limit=arguments.limit)


configure_common = configure_check = _add_boards


def run_common(arguments: argparse.Namespace) -> int:
    return run_batch("common", arguments, partial(_describe, arguments))


def run_check(arguments: argparse.Namespace) -> int:
    return run_batch("check", arguments, partial(_describe, arguments))

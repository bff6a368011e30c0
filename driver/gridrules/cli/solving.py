"""The commands solve, count, common and check."""

import argparse

from gridrules import CheckResult, CommonResult, CountResult, SolveResult
from gridrules.cli.batches import headline, run_batch
from gridrules.cli.options import add_batch, positive_integer


def configure_solve(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.add_argument("--limit", type=positive_integer, default=2, metavar="N", help="solutions to show (default: 2)")


def run_solve(arguments: argparse.Namespace) -> int:
    def describe(result: SolveResult, alone: bool) -> str:
        return headline(result, result.status)

    return run_batch("solve", arguments, describe, limit=arguments.limit)


def configure_count(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.add_argument("--limit", type=positive_integer, metavar="N", help="stop after this many solutions")


def run_count(arguments: argparse.Namespace) -> int:
    def describe(result: CountResult, alone: bool) -> str:
        return headline(
            result, f"{'at least ' * (not result.complete)}{result.count} solution{'s' * (result.count != 1)}"
        )

    return run_batch("count", arguments, describe, limit=arguments.limit)


configure_common = configure_check = add_batch


def run_common(arguments: argparse.Namespace) -> int:
    def describe(result: CommonResult, alone: bool) -> str:
        return headline(result, f"{result.elements} common")

    return run_batch("common", arguments, describe)


def run_check(arguments: argparse.Namespace) -> int:
    def describe(result: CheckResult, alone: bool) -> str:
        return "\n".join(
            [headline(result, result.status), *(f"  {v.rule}: {v.sentence} {v.cells}" for v in result.violations)]
        )

    return run_batch("check", arguments, describe)

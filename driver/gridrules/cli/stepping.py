"""The commands steps and rate."""

import argparse

from gridrules.analysis.steps.labels import LEVEL_NAMES
from gridrules.api.stepping import RateResult, StepsResult
from gridrules.cli.batches import headline, run_batch
from gridrules.cli.options import add_batch, positive_integer


def configure_rate(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)


def _rating(result: RateResult, alone: bool) -> str:
    return headline(result, result._findings)


def run_rate(arguments: argparse.Namespace) -> int:
    return run_batch("rate", arguments, _rating)


def configure_steps(parser: argparse.ArgumentParser) -> None:
    add_batch(parser)
    parser.add_argument("--limit", type=positive_integer, metavar="N", help="stop after N steps")


def _path(result: StepsResult, alone: bool) -> str:
    lines = [f"{number}. ({LEVEL_NAMES[step.level - 1]}) {step.text}" for number, step in enumerate(result.steps, 1)]
    return "\n".join([*lines, _rating(result, alone)])


def run_steps(arguments: argparse.Namespace) -> int:
    return run_batch("steps", arguments, _path, limit=arguments.limit)

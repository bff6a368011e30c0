"""Options that several commands share."""

import argparse
from typing import Any

# Options with these names are files to write. They are checked before the command runs, and are never its inputs.
_OUTPUT_OPTIONS = ("output", "draw", "chart")


def positive_integer(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text[:19]) < 10**18):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def seconds(text: str) -> float:
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")


def add_rules_path(parser: argparse.ArgumentParser) -> None:
    text = "a folder of your own rule files; repeatable, and searched before GRIDRULES_PATH"
    parser.add_argument("--rules-path", action="append", default=[], metavar="DIR", help=text)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_limits(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--timeout", type=seconds, metavar="SECONDS", help="for each instance, grounding included")
    text = "for each worker process (default: half of the machine's memory, for all of them)"
    parser.add_argument("--memory", type=positive_integer, metavar="MB", help=text)


def add_file(parser: argparse.ArgumentParser) -> None:
    """For a command that takes one instance."""
    parser.add_argument("file", metavar="FILE", help="an instance, a puzz.link URL, bundled:GENRE/NAME, or - for stdin")
    add_rules_path(parser)
    add_limits(parser)


def add_batch(parser: argparse.ArgumentParser) -> None:
    """For a command that gives one result for each of many instances."""
    text = "files, folders, puzz.link URLs, bundled:GENRE, or - for standard input"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=text)
    add_json(parser)
    add_rules_path(parser)
    add_limits(parser)
    add_workers(parser)
    add_threads(parser)


def add_workers(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive_integer, metavar="N", help="instances at a time (default: all cores)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the cluster of this Dask scheduler")


def add_threads(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=positive_integer, default=1, metavar="N", help="threads for each search")


def output_files(arguments: argparse.Namespace) -> list[str]:
    paths = [getattr(arguments, name, None) for name in _OUTPUT_OPTIONS]
    return [path for path in paths if path not in (None, "-")]


def limits_of(arguments: argparse.Namespace) -> dict[str, Any]:
    return {"timeout": arguments.timeout, "memory": arguments.memory}


def batch_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return limits_of(arguments) | {
        "jobs": arguments.jobs,
        "scheduler": arguments.scheduler,
        "threads": arguments.threads,
    }

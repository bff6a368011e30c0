"""The commands key and convert."""

import argparse
import sys

import gridrules
from gridrules.api.converting import converted, with_solution
from gridrules.api.keys import key_with_warnings
from gridrules.api.results import BAD_INPUT, SOUND
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, printable
from gridrules.cli.batches import json_line
from gridrules.cli.options import add_file, add_json, add_limits, add_rules_path, limits_of, positive_integer
from gridrules.formats.registry import WRITTEN


def _rows(text: str) -> list[int]:
    return [positive_integer(part) for part in text.replace(",", " ").split() or [text]]


def configure_key(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    add_json(parser)
    parser.add_argument("--rows", type=_rows, metavar="2,5", help="the rows to give, from 1 (default: all)")
    parser.add_argument("--cols", type=_rows, metavar="3", help="columns to give after the rows, or in their place")


def run_key(arguments: argparse.Namespace) -> int:
    puzzle = gridrules.load(arguments.file, rules_path=arguments.rules_path)
    key, warnings = key_with_warnings(puzzle, arguments.rows, arguments.cols, **limits_of(arguments))
    for warning in warnings:
        print(printable(f"gridrules: {puzzle.id}: warning: {warning}"), file=sys.stderr)
    print(json_line({"id": puzzle.id, "key": key}) if arguments.json else printable(key))
    return SOUND


def configure_convert(parser: argparse.ArgumentParser) -> None:
    text = "files, folders, puzz.link URLs, bundled:GENRE, or - for standard input"
    parser.add_argument("paths", nargs="+", metavar="FILE_OR_URL", help=text)
    parser.add_argument("--to", required=True, choices=("json", *WRITTEN), help="the format to write")
    parser.add_argument("--json", action="store_true", help="print each URL or file, and each error, as a JSON object")
    text = "find the solution and write it too, which gives a Penpa+ URL its answer check"
    parser.add_argument("--solve", action="store_true", help=text)
    add_rules_path(parser)
    add_limits(parser)


def _print_converted(puzzle: gridrules.Puzzle, name: str, as_json: bool, limits: Limits) -> None:
    text, notes = converted(puzzle, name, limits)
    if as_json:
        print(json_line({"id": puzzle.id, WRITTEN[name].field: text} | ({"notes": notes} if notes else {})))
        return
    print(text.removesuffix("\n"))
    for note in notes:
        print(printable(f"gridrules: {puzzle.id}: {note}"), file=sys.stderr)


def run_convert(arguments: argparse.Namespace) -> int:
    status, limits = SOUND, Limits(**limits_of(arguments))
    for instance in gridrules.read(*arguments.paths, rules_path=arguments.rules_path):
        try:
            puzzle = gridrules.Puzzle(instance)
            if arguments.solve:
                puzzle = with_solution(puzzle, limits)
            if arguments.to == "json":
                print(json_line(puzzle.to_json()))
            else:
                _print_converted(puzzle, arguments.to, arguments.json, limits)
        except InputError as error:
            status = BAD_INPUT
            if arguments.json:
                print(json_line({"id": instance.id, "status": "error", "error": str(error)}))
            else:
                print(f"gridrules: {error}", file=sys.stderr)
    return status

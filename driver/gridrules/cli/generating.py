"""The command generate."""

import argparse
import re
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import gridrules
from gridrules.analysis.generate.goal import NO_MOST
from gridrules.analysis.generate.stages import EFFORT
from gridrules.analysis.generate.template import WORD_POOL
from gridrules.analysis.steps.labels import LABELS
from gridrules.api.generating import generate
from gridrules.api.puzzle import only_instance
from gridrules.api.results import SOUND
from gridrules.base.errors import InputError, located, printable
from gridrules.base.names import normal_name
from gridrules.base.text_files import decode, read_bytes, write_as_they_come
from gridrules.board.symmetries import SYMMETRIES
from gridrules.cli.batches import json_line
from gridrules.cli.options import add_json, add_limits, add_rules_path, limits_of, positive_integer
from gridrules.language.library import Library

_MOST_WORD_BYTES = 2**24


def _clue_range(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,9})?(\.\.|-)?([0-9]{1,9})?", text):
        least, most = int(found[1] or 0), int(found[3] or (NO_MOST if found[2] else found[1] or 0))
        if (found[1] or found[3]) and (found[2] or not found[3]) and least <= most:
            return least, most
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of clues, or a range such as 20..30 or ..30")


def configure_generate(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("template", nargs="?", metavar="TEMPLATE", help="an instance that lacks clues, or - for stdin")
    parser.add_argument("--genre", help="instead of a template")
    parser.add_argument("--rows", type=positive_integer, help="default: the genre's usual size")
    parser.add_argument("--cols", type=positive_integer)
    parser.add_argument("--ask", choices=["common"], help="make a Shooting Gallery: solutions that share one element")
    parser.add_argument("--words", metavar="FILE", help="a text file of words, from which a word genre's are chosen")
    parser.add_argument("--seed", type=int, help="default: a random one, which the puzzle's `meta` records")
    parser.add_argument("--count", type=positive_integer, default=1, metavar="N")
    text = f"of the clues' pattern: {', '.join(SYMMETRIES)}; alone it means rotational"
    parser.add_argument("--symmetry", nargs="?", default="none", const="rotational", metavar="KIND", help=text)
    parser.add_argument("--difficulty", metavar="LABEL", help=f"what `rate` shall say: {', '.join(LABELS)}")
    text = "how many clues, given cells included: 24, 20..30 or ..30"
    parser.add_argument("--clues", type=_clue_range, metavar="RANGE", help=text)
    text = f"conflicts to spend on showing that one clue may go (default: {EFFORT})"
    parser.add_argument("--effort", type=positive_integer, default=EFFORT, metavar="N", help=text)
    parser.add_argument("--jobs", type=positive_integer, metavar="N", help="puzzles at a time (default: all cores)")
    parser.add_argument("-o", "--output", metavar="OUT.jsonl", help="default: standard output")
    add_json(parser)
    add_rules_path(parser)
    add_limits(parser)


def _template(arguments: argparse.Namespace) -> gridrules.Instance:
    if (arguments.template is None) == (arguments.genre is None):
        raise InputError("give either a TEMPLATE or --genre")
    size = {key: value for key in ("rows", "cols") if (value := getattr(arguments, key))}
    keys = {"ask": arguments.ask} if arguments.ask else {}
    if arguments.words:
        with located(arguments.words):
            keys[WORD_POOL] = decode(read_bytes(Path(arguments.words), _MOST_WORD_BYTES)).split()
    if arguments.genre is not None:
        library = Library.open(arguments.rules_path)
        if len(size) == 1:
            size = dict.fromkeys(("rows", "cols"), *size.values())
        return gridrules.Instance({"genre": arguments.genre, **size, **keys}, "--genre", None, library)
    instance = only_instance(arguments.template, arguments.rules_path)
    return replace(instance, data=instance.data | size | keys) if isinstance(instance.data, dict) else instance


def _status_line(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def _lines(puzzles: Iterable[gridrules.Puzzle]) -> Iterator[str]:
    warned = {None}
    for puzzle in puzzles:
        _status_line("")
        if (warning := puzzle.to_json()["meta"].get("warning")) not in warned:
            warned.add(warning)
            print(f"gridrules: warning: {printable(warning)}", file=sys.stderr, flush=True)
        yield json_line(puzzle.to_json()) + "\n"


def run_generate(arguments: argparse.Namespace) -> int:
    puzzles = generate(
        _template(arguments),
        seed=secrets.randbelow(10**6) if arguments.seed is None else arguments.seed,
        count=arguments.count,
        symmetry=normal_name(arguments.symmetry),
        difficulty=arguments.difficulty and normal_name(arguments.difficulty),
        clues=arguments.clues,
        effort=arguments.effort,
        jobs=arguments.jobs,
        progress=lambda index, text: _status_line(f"puzzle {index + 1} of {arguments.count}: {text}"),
        **limits_of(arguments),
    )
    try:
        with closing(puzzles):
            if arguments.output in (None, "-"):
                for line in _lines(puzzles):
                    print(line, end="", flush=True)
            else:
                write_as_they_come(arguments.output, _lines(puzzles))
    finally:
        _status_line("")
    return SOUND

"""The commands draw and booklet."""

import argparse
import sys
from contextlib import closing
from pathlib import Path

import gridrules
from gridrules.api import booklets
from gridrules.api.drawing import panels_of, picture_file
from gridrules.api.puzzle import instance_of
from gridrules.api.results import SOUND
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError, located, printable
from gridrules.base.text_files import write_whole
from gridrules.cli.batches import headline, progress, worst
from gridrules.cli.options import (
    add_file,
    add_limits,
    add_rules_path,
    add_threads,
    add_workers,
    batch_options,
    limits_of,
)
from gridrules.engine.tasks import known_solution
from gridrules.render.styles import declared_styles
from gridrules.render.svg.picture import picture_suffix
from gridrules.render.views import Panel, View


def configure_draw(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("-o", "--output", metavar="OUT", help="an .svg or .png file (default: SVG on standard output)")
    what = parser.add_mutually_exclusive_group()
    for name, text in {
        "solve": "solve it and draw the solution, or two with their differences marked",
        "solution": "draw the instance's own solution, without solving",
        "common": "draw the elements that all solutions share",
        "check": "draw the instance's own solution, and mark where it breaks a rule",
    }.items():
        what.add_argument(f"--{name}", dest="what", action="store_const", const=name, help=text)


def run_draw(arguments: argparse.Namespace) -> int:
    to_file = arguments.output not in (None, "-")
    suffix = picture_suffix(arguments.output) if to_file else ".svg"
    puzzle = gridrules.load(arguments.file, rules_path=arguments.rules_path)
    panels = _panels(puzzle, arguments)
    with located(instance_of(puzzle).origin):
        content = picture_file(panels, suffix, Limits(**limits_of(arguments)))
    if to_file:
        write_whole(arguments.output, content)
    else:
        sys.stdout.write(str(content).encode("ascii", "xmlcharrefreplace").decode())
    return SOUND


def _panels(puzzle: gridrules.Puzzle, arguments: argparse.Namespace) -> list[Panel]:
    origin, problem = instance_of(puzzle).origin, puzzle._problem
    with located(origin):
        # A wrong `%@ draw` line is told before any time is spent on solving.
        declared_styles(problem.composition)
        if arguments.what == "solution":
            return [(problem, View(known_solution(problem), whole=True))]
    if arguments.what is None:
        return panels_of(puzzle)
    result: gridrules.Result = getattr(gridrules, arguments.what)(puzzle, **limits_of(arguments))
    if result.status == "timeout":
        raise LimitError(f"{origin}: {result._limit_text}, so nothing is drawn")
    print(headline(result, result._findings), file=sys.stderr)
    return panels_of(result)


def configure_booklet(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files, folders, puzz.link URLs or bundled:GENRE")
    parser.add_argument("-o", "--output", required=True, metavar="OUT.html")
    parser.add_argument("--title", default="Puzzles", help="the heading of the page (default: Puzzles)")
    for add in (add_rules_path, add_limits, add_workers, add_threads):
        add(parser)


def run_booklet(arguments: argparse.Namespace) -> int:
    if Path(arguments.output).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{printable(arguments.output)}: a booklet's name must end in .html")
    limits = Limits(**limits_of(arguments))
    puzzles = booklets.drawable(gridrules.read(*arguments.paths, rules_path=arguments.rules_path), limits)
    results = []
    solving = gridrules.batch("solve", puzzles, **batch_options(arguments))
    with closing(solving), progress(len(puzzles), "booklet") as (show, advance):
        for result in solving:
            if result.exit_status != SOUND and result.error is None:
                show(headline(result, result._findings))
            results.append(result)
            advance()
    write_whole(arguments.output, booklets.page(results, arguments.title, limits))
    return worst(result.exit_status for result in results)

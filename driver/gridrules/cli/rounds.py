"""The command round."""

import argparse
import sys
from pathlib import Path

from gridrules.api.results import SOUND, UNSOUND
from gridrules.api.rounds.making import UnsoundError, make_round, require_folder
from gridrules.api.rounds.pages import BOOKLETS
from gridrules.api.rounds.pdf import pdf_maker
from gridrules.api.rounds.reading import PAPERS
from gridrules.base.errors import printable
from gridrules.cli.options import add_limits, add_rules_path, limits_of, positive_integer


def configure_round(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="ROUND.json", help="a round file, or bundled:rounds/grand-prix")
    parser.add_argument("-o", "--output", dest="folder", required=True, metavar="DIR", help="the folder to write into")
    parser.add_argument("--pdf", action="store_true", help="write PDF files too; needs gridrules[pdf]")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, help="default: what the file says, or a4")
    add_rules_path(parser)
    add_limits(parser)
    parser.add_argument("--jobs", type=positive_integer, metavar="N", help="puzzles at a time (default: all cores)")


def _tell(line: str) -> None:
    print(printable(f"gridrules: {line}"), file=sys.stderr)


def run_round(arguments: argparse.Namespace) -> int:
    require_folder(arguments.folder)
    if arguments.pdf:
        pdf_maker()
    options = {"paper": arguments.paper, "rules_path": arguments.rules_path, "jobs": arguments.jobs}
    try:
        made = make_round(arguments.file, **options, **limits_of(arguments))
    except UnsoundError as error:
        for line in [*str(error).splitlines(), "nothing was written"]:
            _tell(line)
        return UNSOUND
    written = made.save(arguments.folder, pdf=arguments.pdf)
    for warning in made.warnings:
        _tell(f"warning: {warning}")
    for path in (Path(arguments.folder, f"{name}.pdf") for name in BOOKLETS):
        if path.exists() and path not in written:
            _tell(f"warning: {path} is from an earlier run; --pdf renews it")
    for path in written:
        print(printable(str(path)))
    return SOUND

"""The commands new and lint."""

import argparse
import shlex
from itertools import groupby

from gridrules.api.linting import LintReport, lint
from gridrules.api.results import BAD_INPUT, LIMIT_REACHED, SOUND, UNSOUND
from gridrules.api.starting import new_genre
from gridrules.base.errors import printable
from gridrules.cli.batches import json_line
from gridrules.cli.options import add_json, add_limits, add_rules_path, limits_of, positive_integer
from gridrules.language.library import environment_folders


def configure_new(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("--from", dest="base", metavar="GENRE", help="start from a copy of this genre")
    parser.add_argument("--dir", default=".", metavar="DIR", help="where to write NAME.lp and NAME.json")
    add_json(parser)
    add_rules_path(parser)


def run_new(arguments: argparse.Namespace) -> int:
    rules, puzzle = new_genre(
        arguments.name, base=arguments.base, folder=arguments.dir, rules_path=arguments.rules_path
    )
    if arguments.json:
        print(json_line({"genre": str(rules), "instance": str(puzzle)}))
    else:
        print(printable(f"Wrote {rules} and {puzzle}. Try:"))
        print(printable("  " + shlex.join(["gridrules", "solve", str(puzzle), "--rules-path", arguments.dir])))
    return SOUND


def configure_lint(parser: argparse.ArgumentParser) -> None:
    text = ".lp files, folders, names of rules, or instances to measure on (default: the rules path, or this folder)"
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=text)
    parser.add_argument("--top", type=positive_integer, default=5, metavar="N", help="largest lines to list")
    add_json(parser)
    add_rules_path(parser)
    add_limits(parser)


def _words(report: LintReport) -> list[str]:
    lines = [str(finding) for finding in report.findings]
    summary = f"{len(report.findings)} finding(s) in {len(report.files)} file(s)"
    lines.append(f"unfinished at the {report.limit} limit: {summary} so far" if report.limit else summary)
    for puzzle, sizes in groupby(report.largest, key=lambda size: size.puzzle):
        lines += ["", f"Largest lines when grounding {puzzle}:"]
        lines += [f"{size.size:>9} {size.share:>4.0%}  {size.path}:{size.line}: {size.text[:80]}" for size in sizes]
    return lines + [f"not measured: {reason}" for reason in report.unmeasured]


def run_lint(arguments: argparse.Namespace) -> int:
    targets = arguments.targets
    if not (targets or arguments.rules_path or environment_folders()):
        targets = ["."]
    report = lint(*targets, rules_path=arguments.rules_path, top=arguments.top, **limits_of(arguments))
    print(json_line(report.to_json()) if arguments.json else "\n".join(map(printable, _words(report))))
    if any(finding.kind == "error" for finding in report.findings):
        return BAD_INPUT
    if report.limit:
        return LIMIT_REACHED
    return UNSOUND if report.findings else SOUND

"""The commands that print a file for another program: schema and export."""

import argparse
import json
import sys

import gridrules
from gridrules.api.results import SOUND
from gridrules.base.text_files import write_whole
from gridrules.cli.options import add_file, add_json, add_rules_path, limits_of


def configure_schema(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("genre", nargs="?", metavar="GENRE", help="default: one schema for all genres")
    add_json(parser)
    add_rules_path(parser)


def run_schema(arguments: argparse.Namespace) -> int:
    schema = gridrules.schema(arguments.genre, rules_path=arguments.rules_path)
    print(json.dumps(schema, indent=None if arguments.json else 2))
    return SOUND


def configure_export(parser: argparse.ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("-o", "--output", metavar="OUT.lp", help="default: standard output")


def run_export(arguments: argparse.Namespace) -> int:
    program = gridrules.export(gridrules.load(arguments.file, rules_path=arguments.rules_path), **limits_of(arguments))
    if arguments.output not in (None, "-"):
        write_whole(arguments.output, program)
    else:
        sys.stdout.write(program)
    return SOUND

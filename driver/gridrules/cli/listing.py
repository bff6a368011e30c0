"""The commands that print what the rule files say: genres, rules, schema and export."""

import argparse
import json
import sys
from collections.abc import Callable

import gridrules
from gridrules.api.results import BAD_INPUT, SOUND
from gridrules.base.text_files import write_whole
from gridrules.cli.batches import json_line
from gridrules.cli.options import add_file, add_json, add_rules_path, limits_of


def configure_genres(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    add_rules_path(parser)


configure_rules = configure_genres


def _list(entries: list[gridrules.Entry], as_json: bool, describe: Callable[[gridrules.Entry], str]) -> int:
    width = max(len(entry.name) for entry in entries) + 2
    for entry in entries:
        if entry.error:
            print(f"gridrules: {entry.error}", file=sys.stderr)
        else:
            text = describe(entry).replace("\n", "\n" + " " * width)
            print(json_line(entry.to_json()) if as_json else f"{entry.name:{width}}{text}")
    return BAD_INPUT if any(entry.error for entry in entries) else SOUND


def _data(entry: gridrules.Entry) -> str:
    def named(name: str) -> str:
        return f"{name} = {json.dumps(entry.defaults[name])}" if name in entry.defaults else name

    groups = {
        "layer": [named(name) for name in entry.inputs],
        "clues": list(entry.clues),
        "params": [named(name) for name in entry.params],
        "answer": list(entry.answer),
    }
    return "; ".join(f"{label}: {', '.join(names)}" for label, names in groups.items() if names)


def run_genres(arguments: argparse.Namespace) -> int:
    return _list(gridrules.genres(rules_path=arguments.rules_path), arguments.json, _data)


def run_rules(arguments: argparse.Namespace) -> int:
    def describe(entry: gridrules.Entry) -> str:
        return f"{entry.sentence}\n  {_data(entry)}"

    return _list(gridrules.rules(rules_path=arguments.rules_path), arguments.json, describe)


def configure_schema(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("genre", nargs="?", metavar="GENRE", help="default: one schema for all genres")
    configure_genres(parser)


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

"""The commands genres and rules."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from shutil import get_terminal_size
from textwrap import fill, shorten

import gridrules
from gridrules.api.catalogue import OWN_FAMILY, Entry, entry_named
from gridrules.api.results import BAD_INPUT, SOUND
from gridrules.api.starting import smallest_sample
from gridrules.base.errors import InputError, quote, suggestion
from gridrules.base.json_text import Json, compact_json
from gridrules.base.names import constant, normal_name
from gridrules.cli.batches import json_line
from gridrules.cli.options import add_json, add_rules_path
from gridrules.language.library import Library
from gridrules.language.model import NO_LAYER


def configure_genres(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", metavar="WORD", help="a name, to show that entry; or words to search for")
    parser.add_argument("--search", action="store_true", help="search for the words even if they are a name")
    add_json(parser)
    add_rules_path(parser)


def configure_rules(parser: argparse.ArgumentParser) -> None:
    configure_genres(parser)
    text = "also list the helpers, which only rule files can use (default: except with --json)"
    parser.add_argument("--helpers", action=argparse.BooleanOptionalAction, help=text)


def run_genres(arguments: argparse.Namespace) -> int:
    return _run(arguments, "genre", gridrules.genres)


def run_rules(arguments: argparse.Namespace) -> int:
    helpers = not arguments.json if arguments.helpers is None else arguments.helpers
    return _run(arguments, "rule", partial(gridrules.rules, helpers=helpers))


def _run(arguments: argparse.Namespace, noun: str, listing: Callable[..., list[Entry]]) -> int:
    words = " ".join(arguments.words)
    if words and not arguments.search and (entry := entry_named(words, arguments.rules_path)):
        print(json_line(entry.to_json()) if arguments.json else "\n".join(_whole(entry, arguments.rules_path)))
        return SOUND
    entries = listing(search=words, brief=not arguments.json, rules_path=arguments.rules_path)
    readable = [entry for entry in entries if entry.error is None]
    for entry in entries:
        if entry.error is not None:
            print(f"gridrules: {entry.error}", file=sys.stderr)
    if not readable:
        known = [entry.name for entry in listing(brief=True, rules_path=arguments.rules_path)]
        raise InputError(f"no {noun} mentions {quote(words)}" + suggestion(normal_name(words), known))
    if arguments.json:
        print("\n".join(json_line(entry.to_json()) for entry in readable))
    else:
        print("\n".join([*_by_family(readable), f"`gridrules {noun}s NAME` shows one {noun}, with an example."]))
    return SOUND if readable == entries else BAD_INPUT


def _columns() -> int:
    return max(60, min(get_terminal_size((120, 24)).columns, 160))


def _by_family(entries: list[Entry]) -> Iterator[str]:
    """The user's own come last, where they are still on the screen."""

    def group(entry: Entry) -> tuple[bool, str, bool]:
        return entry.family == OWN_FAMILY, entry.family, entry.helper

    width = min(max(len(entry.name) for entry in entries), 30) + 2
    for (_, family, helpers), members in groupby(sorted(entries, key=group), key=group):
        yield (
            f"{family.capitalize()}: helpers for rule files" if helpers and family != "twists" else family.capitalize()
        )
        for entry in members:
            others = f"({', '.join(entry.other_names)}) " if entry.other_names else ""
            summary = shorten(others + (entry.text or entry.sentence), _columns() - width - 2, placeholder=" ...")
            yield f"  {entry.name + ' ':{width}}{summary}".rstrip()
        yield ""


def _declared(entry: Entry) -> Iterator[str]:
    groups = {"input": entry.inputs, "clue": entry.clues, "param": entry.params, "answer": entry.answer}
    for role, kinds in groups.items():
        for name, kind in kinds.items():
            has_default = role in ("input", "param") and name in entry.defaults
            default = entry.defaults.get(name) if role == "input" else json.dumps(entry.defaults.get(name))
            yield f"  {role:8}{name}: {kind}" + (f" = {default}" if has_default else "")
    if entry.exports:
        yield f"  {'exports':8}{', '.join(entry.exports)}"


def _whole(entry: Entry, rules_path: list[str]) -> Iterator[str]:
    file = Library.open(rules_path).get(entry.name)
    yield entry.name if entry.title == entry.name else f"{entry.title} ({entry.name})"
    if entry.other_names:
        yield f"Also called {', '.join(entry.other_names)}."
    sample = smallest_sample(file, rules_path) if file.is_genre else None
    sentences = [rule.sentence for rule in sample.rules] if sample else [entry.sentence]
    yield from ("", fill(entry.text or " ".join(sentences), min(_columns(), 100)), "")
    yield from _declared(entry)
    yield f"  {'file':8}{entry.path}"
    if sample:
        data = {
            key: value for key, value in sample.to_json().items() if key not in ("id", "solution", "expect", "meta")
        }
        yield from ("", "An instance:", compact_json(data))
    elif file.header.twist:
        yield from ("", "In an instance:", f'  "twists": [{json.dumps({"twist": entry.name, "layer": "numbers"})}]')
    elif not file.is_genre:
        yield from ("", "In a rule file:", *(f"  {use}" for use in entry.examples or [_use(entry)]))
        if not entry.helper:
            yield from ("In an instance:", f'  "rules": [{json.dumps(_listed(entry))}]')


def _required(entry: Entry) -> list[str]:
    return [name for name in entry.params if name not in entry.defaults]


def _bound(entry: Entry) -> list[str]:
    return [name for name in entry.inputs if entry.defaults[name] != NO_LAYER]


def _use(entry: Entry) -> str:
    layers = (entry.defaults[name] for name in _bound(entry))
    arguments = [layer[0] + constant(layer[1:]) for layer in layers]
    arguments += [f"{constant(name)}({name.upper()})" for name in _required(entry)]
    return f"&{constant(entry.name)}({', '.join(arguments)})." if arguments else f"&{constant(entry.name)}."


def _listed(entry: Entry) -> Json:
    fields = {name: entry.defaults[name] for name in _bound(entry)} | {name: name.upper() for name in _required(entry)}
    return {"rule": entry.name} | fields if fields else entry.name

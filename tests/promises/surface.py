"""The public surface as a set of lines. Run this file at a release to add the new lines to released.txt."""

import argparse
import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

import gridrules
from gridrules.api.registry import COMMANDS
from gridrules.compose.binding import inputs_of, interfaces
from gridrules.compose.names import board_exports
from gridrules.language.library import Library

RELEASED = Path(__file__).with_name("released.txt")


def _parameters(function):
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        place = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{index}:"
        yield place + parameter.name + "=" * (parameter.default is not parameter.empty)


def _python():
    for name in gridrules.__all__:
        thing = getattr(gridrules, name)
        if inspect.isfunction(thing):
            yield from (f"def {name} {parameter}" for parameter in _parameters(thing))
        elif dataclasses.is_dataclass(thing) or name in ("Puzzle", "Picture"):
            fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
            yield from (f"class {name} {member}" for member in [*fields, *dir(thing)] if member[0] != "_")
        else:
            yield f"class {name} itself"


def _flags():
    for name, command in COMMANDS.items():
        parser = argparse.ArgumentParser(add_help=False)
        getattr(import_module(f"gridrules.cli.{command.cli}"), f"configure_{name}")(parser)
        yield from (f"command {name} {flag}" for flag in parser._option_string_actions)


def _rule_files():
    """What instances and users' rule files can name."""
    yield from (f"board predicate {name}/{arity}" for name, arity in board_exports())
    library = Library()
    for file in map(library.get, library.names()):
        parts = ["itself", *(f"{space}:{name}" for space, name in interfaces(library).of(file))]
        parts += [f"{index}:{found.predicate}" for index, found in enumerate(inputs_of(file))]
        parts += [f"{name}/{arity}" for name, arity in file.exports]
        yield from (f"rule {file.name} {part}" for part in parts)


def surface():
    return {*_python(), *_flags(), *_rule_files()}


def released():
    lines = [line.split() for line in RELEASED.read_text(encoding="utf-8").splitlines()]
    return {f"{sort} {name} {part}" for sort, name, *parts in lines for part in parts}


if __name__ == "__main__":
    groups = {}
    for line in sorted(surface() | released()):
        subject, _, part = line.rpartition(" ")
        groups.setdefault(subject, []).append(part)
    RELEASED.write_text(
        "".join(f"{subject} {' '.join(parts)}\n" for subject, parts in groups.items()), encoding="utf-8"
    )

"""The rules that come with the package. Files are read only as far as it takes to find a name."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from gridrules.base.errors import RuleError, printable
from gridrules.base.names import normal_name
from gridrules.base.paths import bundled_folder
from gridrules.language.model import RuleFile
from gridrules.language.parser import parse_rule_file
from gridrules.language.texts import RuleText, hints_path, rule_names, rule_texts

# Shared rules come first: they are what a genre's file most often asks for.
_FOLDERS = ("rules", "twists", "genres")


def file_rule_name(file_name: str) -> str:
    return printable(normal_name(file_name[: -len(".lp")]))


def rule_files(folder: Path) -> dict[str, Path]:
    """The rule files below a folder by their names, without the files that hold their hints."""
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        # An installed copy of gridrules below the folder is not the user's work.
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "site-packages")
        base, hints = Path(parent), set(map(hints_path, names))
        for name in sorted(names):
            if name.lower().endswith(".lp") and name[0] != "." and name not in hints:
                path = base / name
                if (other := found.setdefault(file_rule_name(name), path)) is not path:
                    raise RuleError(printable(f"{path}: {other} has the same name"))
    return found


@cache
def _folder_files(folder: str) -> dict[str, Path]:
    return rule_files(bundled_folder("encodings") / folder)


@cache
def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@cache
def _rules_in(path: Path) -> dict[str, RuleText]:
    hints, shown = Path(hints_path(str(path))), path.relative_to(bundled_folder("encodings").parent).as_posix()
    return rule_texts(path.stem, shown, _text(path), _text(hints) if hints.exists() else "", True)


@cache
def _inner_rules(folder: str) -> dict[str, Path]:
    """The files of the rules that `%@ rule` names."""
    return {name: path for path in _folder_files(folder).values() for name in rule_names(_text(path))}


def _likely_files(name: str, near: str | None) -> Iterator[Path | None]:
    if near is not None:
        yield bundled_folder("encodings").parent / near
    for index in (_folder_files, _inner_rules):
        for folder in _FOLDERS:
            yield index(folder).get(name)


@lru_cache(maxsize=4096)
def bundled_rule(name: str, near: str | None = None) -> RuleText | None:
    """`near` is the path of a bundled file to look in first."""
    files = filter(None, _likely_files(name, near))
    return next((rules[name] for rules in map(_rules_in, files) if name in rules), None)


@cache
def bundled_rules() -> dict[str, RuleText]:
    found: dict[str, RuleText] = {}
    for path in (path for folder in _FOLDERS for path in _folder_files(folder).values()):
        for name, source in _rules_in(path).items():
            if (other := found.setdefault(name, source)) is not source:
                raise RuleError(f"{source.path}: {other.path} has a rule named '{name}' too")
    return found


@cache
def board_files() -> tuple[RuleFile, ...]:
    sources = (source for path in _folder_files("board").values() for source in _rules_in(path).values())
    return tuple(map(parse_rule_file, sources))


def parsed_attachment(name: str) -> RuleFile:
    return parse_rule_file(RuleText(name, f"encodings/{name}.lp", attachment(name), True))


def index_shared_rules() -> None:
    """Do the reading that nearly every puzzle needs."""
    _inner_rules("rules")
    _folder_files("genres")
    board_files()


def attachment(name: str) -> str:
    """A file of encodings/ that is added to a linked program as it stands."""
    return _text(bundled_folder("encodings") / f"{name}.lp")

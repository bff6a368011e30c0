"""Find rule files by name: the user's own first, then the bundled ones."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from gridrules.base.errors import InputError, RuleError, printable, quote, suggestion
from gridrules.base.limits import MAX_RULE_FILE_BYTES
from gridrules.base.names import normal_name
from gridrules.base.paths import PathName, bundled_folder
from gridrules.base.text_files import decode, read_bytes
from gridrules.language.header import read_header
from gridrules.language.model import Header, RuleFile
from gridrules.language.parser import parse_rule_file


def environment_folders() -> list[str]:
    return [entry for entry in os.environ.get("GRIDRULES_PATH", "").split(os.pathsep) if entry]


def _rule_name(file_name: str) -> str:
    return printable(normal_name(file_name[: -len(".lp")]))


def _rule_files(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for parent, folders, names in os.walk(folder):
        # An installed copy of gridrules below the folder is not the user's work.
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "site-packages")
        base = Path(parent)
        for name in sorted(names):
            if name.lower().endswith(".lp") and name[0] != ".":
                path = base / name
                if (other := found.setdefault(_rule_name(name), path)) is not path:
                    raise RuleError(printable(f"{path}: {other} has the same name"))
    return found


@cache
def bundled_paths() -> dict[str, Path]:
    return _rule_files(bundled_folder("encodings") / "genres") | _rule_files(bundled_folder("encodings") / "rules")


def _shown(path: Path) -> str:
    return path.relative_to(bundled_folder("encodings").parent).as_posix()


@cache
def _bundled_file(path: Path) -> RuleFile:
    return parse_rule_file(path.stem, _shown(path), path.read_text(encoding="utf-8"), True)


@cache
def board_files() -> tuple[RuleFile, ...]:
    return tuple(map(_bundled_file, _rule_files(bundled_folder("encodings") / "board").values()))


@dataclass(frozen=True)
class UserFile:
    """`problem` says why the file has no text; it is raised only when the file is used."""

    name: str
    path: str
    text: str
    problem: str = ""

    @classmethod
    def read(cls, name: str, path: Path) -> "UserFile":
        try:
            return cls(name, printable(str(path)), decode(read_bytes(path, MAX_RULE_FILE_BYTES)))
        except InputError as error:
            return cls(name, printable(str(path)), "", str(error))

    def checked_text(self) -> str:
        if self.problem:
            raise RuleError(f"{self.path}: {self.problem}")
        return self.text


@dataclass(frozen=True)
class Library:
    """It holds the text of the user's files, so it travels with a puzzle to any worker."""

    user_files: tuple[UserFile, ...] = ()

    @classmethod
    def open(cls, rules_path: PathName | Iterable[PathName] = ()) -> "Library":
        """The library with the given folders, then those of GRIDRULES_PATH; the first with a name wins."""
        folders = [rules_path] if isinstance(rules_path, str | os.PathLike) else list(rules_path)
        folders += environment_folders()
        paths: dict[str, Path] = {}
        for folder in map(Path, folders):
            if os.path.isfile(folder) and folder.suffix == ".lp":  # noqa: PTH113
                paths.setdefault(_rule_name(folder.name), folder)
            elif os.path.isdir(folder):  # noqa: PTH112
                paths = _rule_files(folder) | paths
            else:
                raise InputError(f"{printable(str(folder))}: there is no such folder of rule files")
        return cls(tuple(UserFile.read(name, path) for name, path in sorted(paths.items())))

    def names(self) -> list[str]:
        return sorted({*bundled_paths(), *(file.name for file in self.user_files)})

    def _user_file(self, name: str) -> UserFile | None:
        return next((file for file in self.user_files if file.name == name), None)

    def header(self, name: str) -> Header:
        """A file's header alone, which is much quicker than `get`."""
        if file := self._user_file(name):
            return read_header(file.checked_text(), file.path)
        return read_header(bundled_paths()[name].read_text(encoding="utf-8"), _shown(bundled_paths()[name]))

    def get(self, name: str, user: RuleFile | None = None, what: str = "rule") -> RuleFile:
        """The file that `user` means by the name.

        Bundled files see only each other, so a name of the user's never changes a bundled genre. A user's file that
        uses its own name means the bundled file that it shadows.
        """
        own = None if user and (user.bundled or user.name == name) else self._user_file(name)
        if own:
            return parse_rule_file(name, own.path, own.checked_text(), False)
        if name in bundled_paths():
            return _bundled_file(bundled_paths()[name])
        if user and user.name == name:
            raise InputError(f"'{name}' cannot use itself")
        genres = [known for known, path in bundled_paths().items() if path.parent.name == "genres"]
        known = [*genres, *(file.name for file in self.user_files)] if what == "genre" else self.names()
        hint = suggestion(name, known) or f"; `gridrules {what}s` lists them, and --rules-path adds your own"
        raise InputError(f"unknown {what} {quote(name)}{hint}")

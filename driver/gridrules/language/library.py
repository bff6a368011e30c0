"""Find rules by name: the user's own first, then the bundled ones."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gridrules.base.errors import InputError, RuleError, printable, quote, suggestion
from gridrules.base.limits import MAX_RULE_FILE_BYTES
from gridrules.base.names import is_name
from gridrules.base.paths import RulesPath
from gridrules.base.text_files import decode, read_bytes
from gridrules.language.bundled import bundled_rule, bundled_rules, file_rule_name, rule_files
from gridrules.language.model import RuleFile
from gridrules.language.parser import parse_rule_file
from gridrules.language.texts import RuleText, hints_path, rule_names, rule_texts

_NAMING_LINE = re.compile(r"^[ \t]*%@[ \t]*(?:genre|also)[ \t]+([^%\n]*)", re.MULTILINE)
_TWIST_LINE = re.compile(r"^[ \t]*%@[ \t]*twist\b", re.MULTILINE)


def environment_folders() -> list[str]:
    return [entry for entry in os.environ.get("GRIDRULES_PATH", "").split(os.pathsep) if entry]


def _loose(name: str) -> str:
    """What is left of a name without case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


@dataclass(frozen=True)
class UserFile:
    """`problem` says why the file has no text; it is raised only when the file is used."""

    name: str
    path: str
    text: str
    problem: str = ""
    hints: str = ""

    @classmethod
    def read(cls, name: str, path: Path) -> "UserFile":
        shown, texts = printable(str(path)), []
        hints = Path(hints_path(str(path)))
        for each in [path, hints] if hints.is_file() else [path]:
            try:
                texts.append(decode(read_bytes(each, MAX_RULE_FILE_BYTES)))
            except InputError as error:
                return cls(name, shown, "", f"{printable(str(each))}: {error}")
        return cls(name, shown, texts[0], hints="".join(texts[1:]))

    @cached_property
    def rules(self) -> dict[str, RuleText]:
        if self.problem:
            raise RuleError(self.problem)
        return rule_texts(self.name, self.path, self.text, self.hints, False)

    @cached_property
    def names(self) -> list[str]:
        try:
            return list(self.rules)
        except RuleError:
            return [self.name, *filter(is_name, rule_names(self.text))]


@dataclass(frozen=True)
class Library:
    """It holds the text of the user's files, so it travels with a puzzle to any worker."""

    user_files: tuple[UserFile, ...] = ()

    @classmethod
    def open(cls, rules_path: RulesPath = ()) -> "Library":
        """The library with the given folders, then those of GRIDRULES_PATH; the first with a name wins."""
        folders = [rules_path] if isinstance(rules_path, str | os.PathLike) else list(rules_path)
        folders += environment_folders()
        paths: dict[str, Path] = {}
        for folder in map(Path, folders):
            if os.path.isfile(folder) and folder.suffix == ".lp":  # noqa: PTH113
                paths.setdefault(file_rule_name(folder.name), folder)
            elif os.path.isdir(folder):  # noqa: PTH112
                paths = rule_files(folder) | paths
            else:
                raise InputError(f"{printable(str(folder))}: there is no such folder of rule files")
        return cls(tuple(UserFile.read(name, path) for name, path in sorted(paths.items())))

    def user_names(self) -> list[str]:
        return list(dict.fromkeys(name for file in self.user_files for name in file.names))

    def names(self) -> list[str]:
        return sorted({*bundled_rules(), *self.user_names()})

    def _users_rule(self, name: str, user: RuleFile | None) -> RuleText | None:
        """A rule in the same file comes first, then a file of that name, then a rule inside another file."""
        holders = [file for file in self.user_files if name in file.names]
        nearest = [file for file in holders if user and file.path == user.path]
        holders = nearest or [file for file in holders if file.name == name] or holders
        if len(holders) > 1:
            raise RuleError(f"{holders[1].path}: {holders[0].path} has a rule named '{name}' too")
        return holders[0].rules[name] if holders else None

    def find(self, name: str, user: RuleFile | None = None) -> RuleText | None:
        """The rule that `user` means by the name.

        Bundled files see only each other, so a name of the user's never changes a bundled genre. A user's rule that
        uses its own name means the bundled rule that it shadows.
        """
        if user and user.bundled:
            return bundled_rule(name, user.path)
        own = None if user and user.name == name else self._users_rule(name, user)
        return own or bundled_rule(name)

    def by_other_name(self, name: str) -> RuleText | None:
        for known in [*self.user_names(), *bundled_rules()]:
            with suppress(RuleError):
                source = self.find(known)
                others = ",".join(_NAMING_LINE.findall(source.text)).split(",") if source else []
                if _loose(name) and _loose(name) in map(_loose, [known, *others]):
                    return source
        return None

    def get(self, name: str, user: RuleFile | None = None, what: str = "rule") -> RuleFile:
        """Without a `user`, as in an instance, a genre's other names are known too."""
        return parse_rule_file(self.source(name, user, what))

    def source(self, name: str, user: RuleFile | None = None, what: str = "rule") -> RuleText:
        if source := self.find(name, user) or (None if user else self.by_other_name(name)):
            return source
        if user and user.name == name:
            raise InputError(f"'{name}' cannot use itself")
        if user and name == "draw":
            raise InputError("&draw can only stand in a `picture` section")
        genres = [known for known, source in bundled_rules().items() if _NAMING_LINE.search(source.text)]
        known = [*genres, *self.user_names()] if what == "genre" else self.names()
        if what == "twist":
            twists = [each for each in self.names() if _TWIST_LINE.search(self.source(each).text)]
            raise InputError(f"unknown twist {quote(name)}" + suggestion(name, twists))
        hint = suggestion(name, known) or f"; `gridrules {what}s` lists them, and --rules-path adds your own"
        raise InputError(f"unknown {what} {quote(name)}{hint}")

"""The user's folder. Every file that the studio reads or writes for them goes through here."""

import hashlib
import os
import threading
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from gridrules.base.errors import InputError, located, printable, quote
from gridrules.base.limits import MAX_INSTANCE_BYTES, MAX_RULE_FILE_BYTES
from gridrules.base.paths import bundled_folder
from gridrules.base.text_files import decode, read_bytes, require_writable, write_whole
from gridrules.language.bundled import file_rule_name
from gridrules.language.library import Library, UserFile
from gridrules.language.texts import hints_path

RULES, PUZZLE = ".lp", ".json"
_READABLE = (RULES, PUZZLE, ".jsonl", ".txt", ".pzprv3")
_NOT_THE_USERS = ("site-packages", "node_modules", "__pycache__")


def stamp_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class ChangedOnDisk(Exception):
    """`stamps` has the present stamp of each file that is not as the page last saw it."""

    def __init__(self, stamps: dict[str, str]) -> None:
        self.stamps = stamps


class Folder:
    """A file's name is its path inside the folder, and its stamp a hash of its content."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._names: list[str] | None = None
        self._saving = threading.Lock()

    @classmethod
    def open(cls, path: str) -> "Folder":
        root = Path(path)
        if root.exists() and not root.is_dir():
            raise InputError(f"{printable(path)}: the studio works in a folder; name the one that holds this file")
        root.mkdir(exist_ok=True)
        return cls(root)

    def inside(self, path: Path) -> Path:
        """The path with its links followed, if that leaves it in the folder."""
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self.root):
            raise InputError(f"{quote(os.path.relpath(path, self.root))} lies outside the studio's folder")
        return real

    def path(self, name: str, suffixes: tuple[str, ...] = _READABLE) -> Path:
        parts = PurePosixPath(name).parts
        if not parts or not name.isprintable() or any(part[0] in "./" or len(part.encode()) > 200 for part in parts):
            raise InputError(f"{quote(name)} is not the name of a file in the studio's folder")
        if not name.lower().endswith(suffixes):
            raise InputError(f"{quote(name)} must end in {' or '.join(suffixes)}")
        path = self.inside(self.root / name)
        if path.exists() and not path.is_file():
            raise InputError(f"{quote(name)} is no plain file")
        return path

    def scan(self) -> list[str]:
        """The names of its puzzles and rule files. What belongs to gridrules itself is none of them."""
        names, own = [], (bundled_folder("encodings"), bundled_folder("instances"))
        for parent, folders, files in os.walk(self.root):
            folders[:] = [f for f in folders if f[0] != "." and f not in _NOT_THE_USERS and Path(parent, f) not in own]
            paths = (Path(parent, name) for name in files if name[0] != "." and name.lower().endswith(_READABLE))
            kept = (path for path in paths if path.is_file() and path.resolve().is_relative_to(self.root))
            names += [path.relative_to(self.root).as_posix() for path in kept]
        self._names = sorted(filter(str.isprintable, names))
        return self._names

    def rule_files(self) -> list[str]:
        """As of the last scan, since a large folder is too slow to walk for each edit."""
        names = self.scan() if self._names is None else self._names
        return [name for name in names if name.lower().endswith(RULES) and (self.root / name).exists()]

    def read(self, name: str) -> bytes:
        path = self.path(name)
        with located(name):
            return read_bytes(path, MAX_RULE_FILE_BYTES if name.lower().endswith(RULES) else MAX_INSTANCE_BYTES)

    def text(self, name: str) -> str:
        content = self.read(name)
        with located(name):
            return decode(content)

    def library(self, edited: Mapping[str, str]) -> Library:
        """The folder's rule files, with the texts that the page has edited in place of those on disk."""
        for name, text in edited.items():
            self.path(name, (RULES,))
            if len(text.encode(errors="replace")) > MAX_RULE_FILE_BYTES:
                raise InputError(f"{name}: a rule file is limited to {MAX_RULE_FILE_BYTES // 2**20} MB")
        names = sorted({*self.rule_files(), *edited})
        files: dict[str, UserFile] = {}

        def text_of(name: str) -> str:
            return edited[name] if name in edited else self.text(name) if name in names else ""

        for name in sorted({*names} - {*map(hints_path, names)}):
            rule = file_rule_name(PurePosixPath(name).name)
            try:
                if rule in files:
                    raise InputError(f"{name}: {files[rule].path} has the same name")
                files[rule] = UserFile(rule, name, text_of(name), hints=text_of(hints_path(name)))
            except InputError as error:
                files[rule] = UserFile(rule, name, "", str(error))
        return Library(tuple(files.values()))

    def save(self, texts: Mapping[str, str], seen: Mapping[str, str | None]) -> dict[str, str]:
        """Write all and give their stamps; or write none, if one exists with another stamp than was `seen`."""
        paths = {name: self.path(name, (PUZZLE, RULES)) for name in texts}
        contents = {name: text.encode(errors="backslashreplace") for name, text in texts.items()}
        with self._saving:
            stamps = {name: stamp_of(self.read(name)) for name, path in paths.items() if path.exists()}
            if changed := {name: stamp for name, stamp in stamps.items() if stamp != seen.get(name)}:
                raise ChangedOnDisk(changed)
            for path in paths.values():
                path.parent.mkdir(parents=True, exist_ok=True)
                require_writable(path)
            for name, path in paths.items():
                write_whole(path, contents[name])
        self.scan()
        return {name: stamp_of(content) for name, content in contents.items()}

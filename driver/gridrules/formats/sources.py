"""Find and read instances: files, folders, standard input, puzz.link URLs and the bundled puzzles."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from gridrules.base.errors import InputError, printable, suggestion
from gridrules.base.json_text import parse_json
from gridrules.base.limits import MAX_FILE_BYTES
from gridrules.base.names import normal_name
from gridrules.base.paths import PathName, bundled_folder
from gridrules.base.text_files import decode, read_bytes, read_stream
from gridrules.language.library import Library
from gridrules.model.instance import Instance

BUNDLED = "bundled:"
_URL = re.compile(r"https?://|(www\.)?(puzz\.link|pzv\.jp|pzplus\.[\w.]+|pzprxs\.[\w.]+)/", re.IGNORECASE)
_BETWEEN_OBJECTS = re.compile(r"(?:(?<=\n}\n)|(?<=\n}\n\n))(?={\n)")


def read_source(source: PathName, library: Library) -> Iterator[Instance]:
    """Never raises for bad input: what cannot be read is an instance with an error."""
    name = os.fspath(source)
    try:
        if name == "-":
            name = "<stdin>"
            yield from _from_bytes(read_stream(sys.stdin.buffer, MAX_FILE_BYTES) if sys.stdin else b"", name, library)
        elif _URL.match(name.strip()):
            yield _from_url(name.strip(), printable(name.strip()), library)
        elif name.startswith(BUNDLED):
            yield from _bundled(name.removeprefix(BUNDLED), library)
        elif os.path.isdir(name):  # noqa: PTH112
            for path in _instance_files(Path(name)):
                yield from read_source(path, library)
        else:
            yield from _from_bytes(read_bytes(Path(name), MAX_FILE_BYTES), printable(name), library)
    except InputError as error:
        yield Instance(None, printable(name), str(error), library)


def _instance_files(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(printable(f"{error.filename} cannot be read: {error.strerror}"))

    found = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if name[0] != "."]
        found += [Path(parent, n) for n in names if n.lower().endswith((".json", ".jsonl")) and n[0] != "."]
    if not found:
        raise InputError("the folder holds no .json or .jsonl file")
    return sorted(found)


def _bundled(name: str, library: Library) -> Iterator[Instance]:
    folder = bundled_folder("instances")
    known = {path.relative_to(folder).with_suffix("").as_posix(): path for path in _instance_files(folder)}
    wanted = normal_name(name)
    found = [key for key in known if wanted in ("", key, key.partition("/")[0])]
    if not found:
        raise InputError("there is no such bundled puzzle" + suggestion(wanted, (key.split("/")[0] for key in known)))
    for key in found:
        yield from _from_bytes(known[key].read_bytes(), BUNDLED + key, library)


def _from_url(url: str, origin: str, library: Library) -> Instance:
    from gridrules.formats import puzzlink

    try:
        return Instance(puzzlink.decode(url), origin, None, library)
    except InputError as error:
        return Instance(None, origin, str(error), library)


def _from_bytes(data: bytes, name: str, library: Library) -> Iterator[Instance]:
    text = decode(data, keep_bad_bytes=True)
    # Files joined by `cat` keep their byte order marks.
    lines = [(number, line.lstrip("\ufeff").rstrip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    if not lines:
        raise InputError("the file is empty")
    if lines[0][1] == "{" and not name.lower().endswith(".txt"):
        yield from _indented(text, name, library)
        return
    one_a_line = name.lower().endswith((".jsonl", ".txt"))
    try:
        if len(lines) > 1 or not one_a_line:
            whole = parse_json(text)
            many = isinstance(whole, list) and whole and all(isinstance(item, dict) for item in whole)
            for index, item in enumerate(whole if many else [whole], 1):
                yield Instance(item, f"{name}[{index}]" if many else name, None, library)
            return
    except InputError:
        complete = any(_URL.match(line.lstrip()) or (line[0], line[-1]) == ("{", "}") for _, line in lines)
        if not (one_a_line or complete):
            raise
    for number, line in lines:
        origin = f"{name}:{number}"
        if _URL.match(line.lstrip()):
            yield _from_url(line.strip(), origin, library)
        elif not (line.lstrip().startswith("#") and not name.lower().endswith((".json", ".jsonl"))):
            yield _parsed(line, number, origin, library)


def _indented(text: str, name: str, library: Library) -> Iterator[Instance]:
    """One or more objects over several lines each, as jq prints them."""
    objects, line = _BETWEEN_OBJECTS.split(text), 1
    for part in objects:
        yield _parsed(part, line, f"{name}:{line}" if len(objects) > 1 else name, library)
        line += part.count("\n")


def _parsed(text: str, first_line: int, origin: str, library: Library) -> Instance:
    try:
        return Instance(parse_json(text, first_line), origin, None, library)
    except InputError as error:
        return Instance(None, origin, str(error), library)

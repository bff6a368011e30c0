"""Find and read instances: files, folders, standard input, puzz.link URLs and the bundled puzzles."""

import json
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gridrules.errors import InputError, printable, quote, suggestion
from gridrules.kinds.base import Json, normal_name
from gridrules.language.library import Library, PathName, bundled_folder
from gridrules.limits import MAX_FILE_BYTES, MAX_INSTANCE_BYTES, MAX_NESTING
from gridrules.text_files import decode, read_bytes, read_stream

BUNDLED = "bundled:"
_URL = re.compile(r"https?://|(www\.)?(puzz\.link|pzv\.jp|pzplus\.[\w.]+|pzprxs\.[\w.]+)/", re.IGNORECASE)
_BETWEEN_OBJECTS = re.compile(r"(?:(?<=\n}\n)|(?<=\n}\n\n))(?={\n)")
_SLIPS = {
    ("//", "/*", "#"): "it has no comments; notes can stand in `meta`",
    ("'", "“", "”", "„", "‘"): 'strings stand in plain double quotes (")',
    ("```",): "remove the Markdown fence",
    ("None", "True", "False"): "write null, true or false",
}
_BAD_BYTE = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Instance:
    """One instance as it was read, not yet validated. `error` says why there is no `data`."""

    data: Any
    origin: str = "puzzle"
    error: str | None = None
    _library: Library = field(default_factory=Library, repr=False)

    @property
    def id(self) -> str | int:
        """The instance's own `id`, or else where it was read."""
        fields = self.data.items() if isinstance(self.data, dict) else ()
        own = next((value for key, value in fields if normal_name(key) == "id"), None)
        return own if isinstance(own, str) or type(own) is int else self.origin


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
    from gridrules import puzzlink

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


def parse_json(text: str, first_line: int = 1) -> Json:
    """Strict JSON within the stated limits."""

    def line_of(offset: int) -> str:
        return f"line {text.count(chr(10), 0, offset) + first_line}"

    def distinct(pairs: list[tuple[str, Json]]) -> Json:
        found: dict[str, Json] = {}
        for key, value in pairs:
            if key in found:
                spots = [m.start() for m in re.finditer(re.escape(json.dumps(key, ensure_ascii=False)) + r"\s*:", text)]
                place = f"{line_of(spots[1])}: " if len(spots) == 2 else ""
                raise InputError(f"{place}duplicate key {quote(key)}")
            found[key] = value
        return found

    def refuse(word: str) -> Json:
        raise InputError(f"{line_of(text.find(word))}: {word} is not valid JSON")

    def finite(number: str) -> float:
        return value if abs(value := float(number)) != float("inf") else float(refuse(number[:20]))

    if len(text) > MAX_INSTANCE_BYTES:
        raise InputError(f"the instance is larger than the limit of {MAX_INSTANCE_BYTES // 2**20} MB")
    if bad := _BAD_BYTE.search(text):
        raise InputError(f"{line_of(bad.start())}: this is not UTF-8 or UTF-16 text; save the file as UTF-8")
    try:
        # A row may be padded with tabs, which strict JSON forbids inside a string. Elsewhere a tab is a space anyway.
        data = json.loads(
            text.replace("\t", " "), object_pairs_hook=distinct, parse_constant=refuse, parse_float=finite
        )
    except json.JSONDecodeError as error:
        raise InputError(f"{line_of(error.pos)}, column {error.colno}: not valid JSON: {_slip(error)}") from None
    except RecursionError:
        raise _too_deep() from None
    except InputError:
        raise
    except ValueError:
        raise InputError("a number has far too many digits") from None
    check_nesting(data)
    return data


def _slip(error: json.JSONDecodeError) -> str:
    """The cause of a syntax error, in the terms of someone who typed the file."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
        return "the text is cut off"
    if "trailing comma" in error.msg or (before.endswith(",") and rest[0] in "]}"):
        return "the last entry has a comma after it"
    if error.msg.startswith("Invalid control") and error.doc[error.pos] == "\n":
        return "a string is not closed on its line"
    hint = next((hint for starts, hint in _SLIPS.items() if rest.startswith(starts)), None)
    return hint or error.msg.removesuffix(" at").removesuffix(" starting").lower()


def _too_deep() -> InputError:
    return InputError(f"lists and objects are nested deeper than the limit of {MAX_NESTING}")


def check_nesting(data: Json) -> None:
    level = [data]
    for _ in range(MAX_NESTING + 1):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [value for values in nested for value in values if isinstance(value, dict | list)]
        if not level:
            return
    raise _too_deep()

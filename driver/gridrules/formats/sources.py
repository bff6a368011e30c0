"""Find and read instances: files, folders, standard input, puzz.link URLs and the bundled puzzles."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, groupby, islice
from pathlib import Path

from gridrules.base.errors import InputError, printable, suggestion
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_FILE_BYTES
from gridrules.base.names import normal_name
from gridrules.base.paths import PathName, bundled_folder
from gridrules.base.text_files import decode, read_bytes, read_stream
from gridrules.formats.links import URL_START, readings, urls_in
from gridrules.formats.registry import Format, for_json, for_text, for_url
from gridrules.formats.splitting import Piece, may_hold_instances, split
from gridrules.language.library import Library
from gridrules.model.instance import Instance

BUNDLED = "bundled:"
# A folder of puzzles may also hold the files that make rounds of them.
ROUND_SUFFIX = ".round.json"
# An object with none of these keys was never meant as a puzzle.
_PUZZLE_KEYS = ("genre", "rules", "rows", "cols", "clues", "params", "grid")
# A file is taken for the wrong one once it has this many unlikely pieces, and as many again for each likely one.
_PATIENCE = 50


def read_source(source: PathName, library: Library, keys: Collection[str] = _PUZZLE_KEYS) -> Iterator[Instance]:
    """Never raises for bad input: what cannot be read is an instance with an error.

    A file in which hardly any object has one of the `keys` is given up early.
    """
    name = os.fspath(source)
    try:
        if name == "-":
            name = "<stdin>"
            data = read_stream(sys.stdin.buffer, MAX_FILE_BYTES) if sys.stdin else b""
            yield from _from_bytes(data, name, library, keys)
        elif URL_START.match(name.strip()) or ("?" in name and urls_in(name) and not os.path.exists(name)):  # noqa: PTH110
            yield from _from_argument(name.strip(), library)
        elif name.startswith(BUNDLED):
            yield from _bundled(name.removeprefix(BUNDLED), library)
        elif os.path.isdir(name):  # noqa: PTH112
            for path in _instance_files(Path(name)):
                yield from read_source(path, library, keys)
        else:
            yield from _from_bytes(read_bytes(Path(name), MAX_FILE_BYTES), printable(name), library, keys)
    except InputError as error:
        yield Instance(None, printable(name), str(error), library)


def read_content(data: bytes, name: str, library: Library) -> Iterator[Instance]:
    """The instances in what a file holds, or in what was pasted. It is never taken for the name of a file."""
    try:
        yield from _from_bytes(data, name, library)
    except InputError as error:
        yield Instance(None, name, str(error), library)


def _instance_files(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(printable(f"{error.filename} cannot be read: {error.strerror}"))

    found = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if name[0] != "."]
        names = [name for name in names if name[0] != "." and not name.lower().endswith(ROUND_SUFFIX)]
        found += [Path(parent, name) for name in names if name.lower().endswith((".json", ".jsonl"))]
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
        yield from _from_bytes(read_bytes(known[key], MAX_FILE_BYTES), BUNDLED + key, library)


def _from_foreign(foreign: Format, source: Json, origin: str, library: Library) -> Instance:
    try:
        return Instance(foreign.read(source), origin, None, library)
    except InputError as error:
        return Instance(None, origin, str(error), library)


def _from_url(url: str, origin: str, library: Library) -> Instance:
    errors = []
    for reading in readings(url):
        try:
            return Instance(for_url(reading).read(reading), origin, None, library, reading)
        except InputError as error:
            errors.append(str(error))
    return Instance(None, origin, errors[0], library)


def _from_argument(text: str, library: Library) -> Iterator[Instance]:
    """A URL that a mail program has wrapped is still one."""
    urls = urls_in(text.replace("\r", "").replace("\n", ""))
    if len(urls) == 1 and URL_START.match(text):
        urls = [text]
    for url in urls:
        yield _from_url(url, printable(url), library)


def _from_bytes(data: bytes, name: str, library: Library, keys: Collection[str] = _PUZZLE_KEYS) -> Iterator[Instance]:
    text = decode(data, keep_bad_bytes=True)
    if foreign := for_text(text):
        files = foreign.split(text)
        for number, file in enumerate(files, 1):
            yield _from_foreign(foreign, file, f"{name}[{number}]" if len(files) > 1 else name, library)
        return
    pieces = split(text)
    if (first := next(pieces, None)) is None:
        raise InputError("the file is empty, but for comments" if "#" in text or "//" in text else "the file is empty")
    if not may_hold_instances(text):
        pieces = iter(())
    likely = unlikely = 0
    for piece, origin in _with_origins(chain([first], pieces), name):
        if unlikely >= _PATIENCE * (likely + 1):
            cause = f"{unlikely} entries before this one hold no puzzle, so the rest of the file is not read"
            yield Instance(None, origin, cause, library)
            return
        if foreign := for_json(piece.data):
            yield _from_foreign(foreign, piece.data, origin, library)
        elif piece.url is None:
            yield Instance(piece.data, origin, piece.error, library)
        else:
            yield _from_url(piece.url, origin, library)
        if _is_likely(piece, keys):
            likely += 1
        else:
            unlikely += 1


def _is_likely(piece: Piece, keys: Collection[str]) -> bool:
    """Whether the piece was meant as an instance, valid or not."""
    if piece.url is not None:
        return "?" in piece.url
    return isinstance(piece.data, dict) and any(normal_name(key) in keys for key in piece.data)


def _with_origins(pieces: Iterable[Piece], name: str) -> Iterator[tuple[Piece, str]]:
    """`file` for a file's only value, else `file:3`. Entries of a list or of one line add their number, as `[2]`."""
    is_list_of_lines = name.lower().endswith((".jsonl", ".txt"))
    for line, group in groupby(pieces, key=lambda piece: piece.line):
        start = list(islice(group, 2))
        head = start[0]
        in_list = head.entry is not None
        is_a_line = not in_list and (head.url is not None or (is_list_of_lines and head.is_one_line))
        place = name if head.fills_file and not is_a_line else f"{name}:{line}"
        for number, piece in enumerate(chain(start, group), 1):
            yield piece, f"{place}[{number}]" if in_list or len(start) > 1 else place

"""Run a command again whenever one of its instance or rule files is saved."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from gridrules.base.errors import InputError, LimitError
from gridrules.language.library import environment_folders

Stamps = dict[Path, tuple[int, int, int]]
_PAUSE_SECONDS = 0.2


def _files(name: str, suffixes: tuple[str, ...]) -> Iterator[Path]:
    yield Path(name)
    for parent, folders, names in os.walk(name):
        folders[:] = [folder for folder in folders if folder[0] != "." and folder != "site-packages"]
        yield from (Path(parent, name) for name in names if name.lower().endswith(suffixes) and name[0] != ".")


def _stamps(paths: Sequence[str], rules_path: Sequence[str]) -> Stamps:
    """What changes when a file is saved, replaced, added or removed. URLs and missing files have no stamp."""
    folders = [*rules_path, *environment_folders()]
    watched = [path for name in paths for path in _files(name, (".json", ".jsonl"))]
    watched += [path for name in folders for path in _files(name, (".lp",))]
    stamps = {}
    for path in watched:
        try:
            if not path.is_dir():
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        except (OSError, ValueError):
            continue
    return stamps


def watch(run: Callable[[], object], paths: Sequence[str], rules_path: Sequence[str]) -> NoReturn:
    """Ends only by an interrupt. A save during a run leads to another run."""
    if "-" in paths:
        raise InputError("--watch needs files: standard input cannot be read again")
    current = _stamps(paths, rules_path)
    while True:
        try:
            run()
        except (InputError, LimitError) as error:
            print(f"gridrules: {error}", file=sys.stderr)
        sys.stdout.flush()
        print(f"-- {time.strftime('%H:%M:%S')}: waiting for a change; Ctrl-C ends", file=sys.stderr, flush=True)
        # An editor may save in several steps, so the files must also have come to rest.
        seen, before = current, None
        while current == seen or current != before:
            time.sleep(_PAUSE_SECONDS)
            before, current = current, _stamps(paths, rules_path)

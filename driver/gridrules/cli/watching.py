"""Run a command again whenever one of its instance or rule files is saved."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from gridrules.base.errors import InputError, LimitError
from gridrules.cli.streams import complain
from gridrules.language.library import environment_folders
from gridrules.runtime.supervision import Cancelled, supervised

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


class _Saves:
    """Tells whether the files have changed, and looks no more often than once a pause."""

    def __init__(self, paths: Sequence[str], rules_path: Sequence[str]) -> None:
        self._look = partial(_stamps, paths, rules_path)
        self._seen = self._latest = self._look()
        self._looked = time.monotonic()

    def happened(self) -> bool:
        if time.monotonic() - self._looked >= _PAUSE_SECONDS:
            self._latest, self._looked = self._look(), time.monotonic()
        return self._latest != self._seen

    def wait(self) -> None:
        """An editor may save in several steps, so the files must also have come to rest."""
        changed, before = self._latest != self._seen, None
        while not changed or self._latest != before:
            time.sleep(_PAUSE_SECONDS)
            before, self._latest = self._latest, self._look()
            changed = changed or self._latest != self._seen
        self._seen = self._latest


def watch(run: Callable[[], object], paths: Sequence[str], rules_path: Sequence[str]) -> NoReturn:
    """Ends only by an interrupt. A save during a run cancels it, and starts another."""
    if "-" in paths:
        raise InputError("--watch needs files: standard input cannot be read again")
    saves = _Saves(paths, rules_path)
    while True:
        state = "waiting for a change; Ctrl-C ends"
        try:
            with supervised(saves.happened):
                run()
        except Cancelled:
            state = "a file was saved, so the run starts again"
        except (InputError, LimitError) as error:
            complain(error)
        sys.stdout.flush()
        print(f"-- {time.strftime('%H:%M:%S')}: {state}", file=sys.stderr, flush=True)
        saves.wait()

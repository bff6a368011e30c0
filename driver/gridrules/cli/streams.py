"""Standard streams on which every failed write is an error, however the process was started."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare() -> None:
    # A closed stream's number would go to the next file that is opened. Output that has nowhere to go must fail.
    if sys.stdin is None:
        sys.stdin = os.fdopen(os.open(os.devnull, os.O_RDONLY))
    if sys.stdout is None:
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    # Under PYTHONUNBUFFERED, the rest of a write that the system cuts short is dropped in silence.
    if isinstance(getattr(sys.stdout, "buffer", None), io.FileIO):
        sys.stdout = os.fdopen(sys.stdout.fileno(), "w", buffering=1, encoding=sys.stdout.encoding, closefd=False)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def complain(message: object) -> None:
    """Where not even this can be written, the exit status has to tell."""
    with suppress(OSError):
        print(f"gridrules: {message}", file=sys.stderr, flush=True)


def settle(stream: TextIO) -> None:
    """Write what is left, or drop it: Python would try again at exit, and change the exit status."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

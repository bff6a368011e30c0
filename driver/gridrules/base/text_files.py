"""Read text as editors save it, and write files whole or not at all."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from gridrules.base.errors import InputError, printable, quote
from gridrules.base.paths import PathName, bundled_folder

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# How a program that `export` wrote begins. It may lie among rule files, and is no loss if it is written again.
_EXPORTED = re.compile(rb"% .*\n% Run with: clingo FILE")
_outputs: ContextVar[tuple[PathName, ...]] = ContextVar("outputs", default=())


class _OutputWasRead(Exception):
    """No InputError, which a reader would keep as the fault of one instance and go on."""


@contextmanager
def guarding_inputs(outputs: Iterable[PathName]) -> Iterator[None]:
    """Raise InputError as soon as the block reads one of these files, under whatever name."""
    token = _outputs.set(tuple(outputs))
    try:
        yield
    except _OutputWasRead as error:
        raise _would_replace(error.args[0]) from None
    finally:
        _outputs.reset(token)


def _would_replace(path: PathName) -> InputError:
    return InputError(f"{printable(str(path))}: this command reads the file, and will not replace it")


def _refuse_outputs(stream: BinaryIO) -> None:
    for path in _outputs.get():
        with suppress(OSError):
            status = os.fstat(stream.fileno())
            if stat.S_ISREG(status.st_mode) and os.path.samestat(status, Path(path).stat()):
                raise _OutputWasRead(path)


def read_stream(stream: BinaryIO, limit: int) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(2**20):
        chunks.append(chunk)
        if (size := size + len(chunk)) > limit:
            raise _too_large(limit)
    if not (chunks and _EXPORTED.match(chunks[0])):
        _refuse_outputs(stream)
    return b"".join(chunks)


def _too_large(limit: int) -> InputError:
    return InputError(f"the file is larger than the limit of {limit // 2**20} MB")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise _too_large(limit)
        with path.open("rb") as stream:
            return read_stream(stream, limit)
    except InputError:
        raise
    except FileNotFoundError as error:
        raise InputError(f"cannot be read: {error.strerror}{_similar_file(path)}") from None
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read: {getattr(error, 'strerror', error)}") from None


def _similar_file(path: Path) -> str:
    from difflib import get_close_matches

    names = [entry.name for entry in islice(path.parent.glob("*"), 2000)]
    return "".join(f"; did you mean {quote(name)}?" for name in get_close_matches(path.name, names, 1, 0.8))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def decode(data: bytes, keep_bad_bytes: bool = False) -> str:
    """The text with plain line ends. Bad bytes, if kept, are lone surrogates, so that they spoil just their line."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding, "surrogateescape" if keep_bad_bytes and encoding == "utf-8-sig" else "strict")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(f"line {line}: this is not UTF-8 or UTF-16 text; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def _writing(path: PathName) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"{printable(str(path))}: cannot be written: {getattr(error, 'strerror', error)}") from None


def _is_stream(target: Path) -> bool:
    """Whether it can only be added to: a device, a pipe, or the file that is standard output already."""
    if not target.exists():
        return False
    with suppress(OSError):
        if os.path.samestat(target.stat(), os.fstat(1)):
            return True
    return not target.is_file()


def _draft_beside(target: Path) -> Path:
    return target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.part")


def _encoded(content: str | bytes) -> bytes:
    return content.encode(errors="backslashreplace") if isinstance(content, str) else content


def require_writable(path: PathName) -> None:
    """Refuse before the work what `write_whole` would refuse after it."""
    with _writing(path):
        target = Path(os.path.realpath(path))
        if target.is_dir() or os.fspath(path).endswith("/"):
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not _is_stream(Path(path)):
            draft = _draft_beside(target)
            draft.touch()
            draft.unlink()
    if target.exists() and target.is_relative_to(bundled_folder("encodings")):
        raise _would_replace(path)


def write_whole(path: PathName, content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves what was there."""
    with _writing(path):
        if _is_stream(Path(path)):
            with Path(path).open("ab") as stream:
                stream.write(_encoded(content))
            return
        target = Path(os.path.realpath(path))
        draft = _draft_beside(target)
        try:
            draft.write_bytes(_encoded(content))
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_as_they_come(path: PathName, lines: Iterable[str]) -> None:
    """The first line replaces the file, and each is in it before the next is asked for. None is left half written."""
    waiting = iter(lines)
    if not _is_stream(Path(path)):
        if (first := next(waiting, None)) is None:
            return
        write_whole(path, first)
    with _writing(path):
        stream = Path(path).open("ab", buffering=0)  # noqa: SIM115
    with stream:
        for line in waiting:
            with _writing(path):
                _append(stream, _encoded(line))


def _append(stream: BinaryIO, data: bytes) -> None:
    written = 0
    try:
        while written < len(data):
            written += stream.write(data[written:])
    except OSError:
        with suppress(OSError):
            stream.truncate(stream.tell() - written)
        raise

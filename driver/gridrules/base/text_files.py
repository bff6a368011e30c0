"""Read text as editors save it, and write files whole or not at all."""

import codecs
import os
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from gridrules.base.errors import InputError, printable, quote

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_stream(stream: BinaryIO, limit: int) -> bytes:
    chunks, size = [], 0
    while chunk := stream.read(2**20):
        chunks.append(chunk)
        if (size := size + len(chunk)) > limit:
            raise _too_large(limit)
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


def write_whole(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves what was there."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)
            return
        target = target.resolve()
        draft = target.with_name(f".{target.name[:50]}.{os.urandom(4).hex()}.part")
        try:
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{printable(str(path))}: cannot be written: {error.strerror}") from None

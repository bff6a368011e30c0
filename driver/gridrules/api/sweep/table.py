"""Rows as JSONL or CSV, and a file of them that a killed sweep can go on with."""

import csv
import fcntl
import io
import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from gridrules.base.errors import InputError, located, printable
from gridrules.base.paths import PathName
from gridrules.base.text_files import write_whole

Row = dict[str, Any]
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def cell(value: Any) -> Any:
    """A value as a row holds it: a scalar, with text on one line that no spreadsheet takes for a formula."""
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False)
    if not isinstance(value, str):
        return value
    # Where the separator is a semicolon, a spreadsheet starts a cell after each, and drops the quotes around it.
    return ";".join(map(_defused, printable(value).split(";"))) or None


def _defused(text: str) -> str:
    return "'" + text if text.lstrip(' "').startswith(_FORMULA_SIGNS) else text


def _csv_line(cells: Collection[Any]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


@dataclass(frozen=True)
class Format:
    """A row is one line. `columns` has each column's type."""

    columns: Mapping[str, type]
    is_csv: bool

    @property
    def header(self) -> str:
        return _csv_line(self.columns) if self.is_csv else ""

    def line(self, row: Row) -> str:
        return _csv_line(row.values()) if self.is_csv else json.dumps(row) + "\n"

    def row(self, line: str) -> Row:
        """Raises ValueError for a line that is no row with these columns."""
        if not self.is_csv:
            row = json.loads(line)
            if not isinstance(row, dict) or list(row) != list(self.columns) or not isinstance(row["key"], str):
                raise ValueError
            return row
        csv.field_size_limit(max(csv.field_size_limit(), len(line)))
        cells = zip(self.columns.items(), next(csv.reader([line]), ()), strict=True)
        return {
            name: (text == "True" if sort is bool else sort(text)) if text else None for (name, sort), text in cells
        }


def is_csv(path: PathName) -> bool:
    if (suffix := Path(path).suffix.lower()) not in (".csv", ".jsonl"):
        raise InputError(f"{printable(str(path))}: the name of a sweep's output must end in .jsonl or .csv")
    return suffix == ".csv"


class Table:
    """The `rows` that the file holds and their `lines`, by key. A line that a kill has cut short is dropped."""

    def __init__(self, stream: BinaryIO, form: Format, keys: Collection[str]) -> None:
        self._stream, self._form = stream, form
        self.rows: dict[str, Row] = {}
        self.lines: dict[str, str] = {}
        stream.seek(0)
        *lines, torn = stream.read().split(b"\n")
        for number, line in enumerate(lines, 1):
            if not self._accept(line.decode(errors="replace").removesuffix("\r") + "\n", number, keys):
                raise self._foreign(number)
        start = (form.header or '{"key": "row-').encode()
        if not lines and not (start.startswith(torn) or (torn.startswith(start) and not form.is_csv)):
            raise self._foreign(1)
        stream.truncate(stream.tell() - len(torn))
        if not lines:
            self._write(form.header)

    def _accept(self, line: str, number: int, keys: Collection[str]) -> bool:
        if number == 1 and self._form.is_csv:
            return line == self._form.header
        try:
            row = self._form.row(line)
        except (ValueError, RecursionError, csv.Error):
            return False
        key = row["key"]
        if key not in keys or key in self.rows:
            return False
        self.rows[key], self.lines[key] = row, line
        return True

    @staticmethod
    def _foreign(number: int) -> InputError:
        cause = "is no row of this study with these rule files, limits and versions"
        return InputError(f"line {number} {cause}; remove the file, or name another")

    def _write(self, text: str) -> None:
        self._stream.write(text.encode())
        self._stream.flush()
        os.fsync(self._stream.fileno())

    def append(self, row: Row) -> None:
        self._write(self._form.line(row))


@contextmanager
def _locked(path: PathName, form: Format, keys: Collection[str]) -> Iterator[Table]:
    name = printable(str(path))
    try:
        stream = Path(path).open("a+b")  # noqa: SIM115
    except (OSError, ValueError) as error:
        raise InputError(f"{name}: cannot be written: {getattr(error, 'strerror', error)}") from None
    with stream:
        try:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            # Another sweep may have replaced the file since it was opened.
            is_ours = os.path.samestat(os.fstat(stream.fileno()), Path(path).stat())
        except BlockingIOError:
            is_ours = False
        if not is_ours:
            raise InputError(f"{name}: another sweep is writing to it")
        with located(name):
            table = Table(stream, form, keys)
        yield table


@contextmanager
def opened(path: PathName, form: Format, keys: Collection[str]) -> Iterator[Table]:
    """The file without its error rows: their cause, such as a worker that was killed, may have passed."""
    with _locked(path, form, keys) as table:
        measured = [table.lines[key] for key, row in table.rows.items() if row["status"] != "error"]
        if len(measured) == len(table.rows):
            yield table
            return
        write_whole(path, form.header + "".join(measured))
    with _locked(path, form, keys) as table:
        yield table

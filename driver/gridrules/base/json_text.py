"""Strict JSON, with its errors in plain words."""

import json
import math
import re
from collections.abc import Mapping
from typing import Any, NoReturn

from gridrules.base.errors import InputError, quote
from gridrules.base.limits import MAX_INSTANCE_BYTES, MAX_NESTING
from gridrules.base.names import normal_name

Json = Any

_SLIPS = {
    ("//", "/*", "#"): "it has no comments; notes can stand in `meta`",
    ("'", "“", "”", "„", "‘"): 'strings stand in plain double quotes (")',
    ("```",): "remove the Markdown fence",
    ("None", "True", "False"): "write null, true or false",
}
_BAD_BYTE = re.compile("[\udc80-\udcff]")
# Spaces from word processors and web pages, the byte order marks of joined files, and the end mark of DOS.
_ODD_SPACE = re.compile("[\v\f\x1a\x85\xa0\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]")
_STRING_OR_ODD_SPACE = re.compile(rf'("(?:[^"\\\n]++|\\.)*+"?)|{_ODD_SPACE.pattern}')
# It reads for the syntax alone, and keeps no object.
_SKIMMER = json.JSONDecoder(object_pairs_hook=len, parse_int=len, parse_float=len)


def has_bad_bytes(text: str) -> bool:
    return _BAD_BYTE.search(text) is not None


def plain_spaces(text: str) -> str:
    """The text with a space for each tab, which may pad a row, and for each odd space outside a string."""
    text = text.replace("\t", " ")
    if not _ODD_SPACE.search(text):
        return text
    return _STRING_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)


def value_end(text: str, start: int) -> int | None:
    """Where the JSON value that starts there ends, if it is one."""
    try:
        return _SKIMMER.raw_decode(text, start)[1]
    except (ValueError, RecursionError):
        return None


def _line_of(text: str, offset: int, first_line: int) -> str:
    number = first_line + text.count("\n", 0, offset)
    return f"line {number}"


def _decoded(decoder: json.JSONDecoder, text: str, first_line: int, first_column: int) -> Json:
    if bad := _BAD_BYTE.search(text):
        place = _line_of(text, bad.start(), first_line)
        raise InputError(f"{place}: this is not UTF-8 or UTF-16 text; save the file as UTF-8")
    try:
        return decoder.decode(plain_spaces(text))
    except json.JSONDecodeError as error:
        column = error.colno + first_column - 1 if error.lineno == 1 else error.colno
        place = f"{_line_of(text, error.pos, first_line)}, column {column}"
        raise InputError(f"{place}: not valid JSON: {_slip(error)}") from None
    except RecursionError:
        raise _too_deep() from None
    except InputError:
        raise
    except ValueError:
        raise InputError("a number has far too many digits") from None


def require_syntax(text: str, first_line: int = 1, first_column: int = 1) -> None:
    """For text of any size. The line and column are those at which it starts in its file."""
    _decoded(_SKIMMER, text, first_line, first_column)


def parse_json(text: str, first_line: int = 1, first_column: int = 1) -> Json:
    """Strict JSON within the stated limits."""

    def distinct(pairs: list[tuple[str, Json]]) -> Json:
        found: dict[str, Json] = {}
        for key, value in pairs:
            if key in found:
                spots = [m.start() for m in re.finditer(re.escape(json.dumps(key, ensure_ascii=False)) + r"\s*:", text)]
                place = f"{_line_of(text, spots[1], first_line)}: " if len(spots) == 2 else ""
                raise InputError(f"{place}duplicate key {quote(key)}")
            found[key] = value
        return found

    def refuse(word: str) -> NoReturn:
        raise InputError(f"{_line_of(text, text.find(word), first_line)}: {word} is not valid JSON")

    def finite(number: str) -> float:
        if math.isinf(float(number)):
            refuse(number[:20])
        return float(number)

    if len(text) > MAX_INSTANCE_BYTES:
        raise InputError(f"the instance is larger than the limit of {MAX_INSTANCE_BYTES // 2**20} MB")
    decoder = json.JSONDecoder(object_pairs_hook=distinct, parse_constant=refuse, parse_float=finite)
    data = _decoded(decoder, text, first_line, first_column)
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
    if hint is None and error.msg.startswith("Expecting ','") and rest[0] not in "]}":
        return "a comma is missing before this"
    if hint is None and error.msg.startswith("Extra data"):
        return "this follows the end of the value; a bracket may be missing or too many"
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


def json_copy(data: Mapping[str, Any]) -> Any:
    try:
        return parse_json(json.dumps(dict(data) if isinstance(data, Mapping) else data))
    except InputError:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"the puzzle is not JSON data: {error}") from None


def named(data: Json) -> Json:
    """An object with its keys spelt as names are: `Top_Runs` is `top-runs`."""
    if not isinstance(data, dict):
        return data
    result = {}
    for key, value in data.items():
        if normal_name(key) in result:
            raise InputError(f"duplicate key {quote(key)}")
        result[normal_name(key)] = value
    return result


def compact_json(data: Json, indent: str = "") -> str:
    """As a person would type it: each row of a grid on its own line, and short things on one."""
    flat, inner = json.dumps(data, ensure_ascii=False), indent + "  "
    is_grid = isinstance(data, list) and len(data) > 1 and all(isinstance(row, str) and " " in row for row in data)
    members = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    parts = [compact_json(member, inner) for member in members]
    if not parts or not (is_grid or len(indent + flat) > 100 or any("\n" in part for part in parts)):
        return flat
    if isinstance(data, dict):
        parts = [f"{json.dumps(key, ensure_ascii=False)}: {part}" for key, part in zip(data, parts, strict=True)]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{indent}{flat[-1]}"

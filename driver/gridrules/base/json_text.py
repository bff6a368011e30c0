"""Strict JSON, with its errors in plain words."""

import json
import re
from collections.abc import Mapping
from typing import Any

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

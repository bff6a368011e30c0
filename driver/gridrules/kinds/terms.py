"""Numbers and letters as users type them, and as terms of atoms."""

import re
import unicodedata
from collections.abc import Iterable

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import narrow

NUMBER_SCHEMA: Json = {"type": ["integer", "string"]}

_INTEGER = re.compile(r"[+-]?[0-9]+")


def integer(value: Json, low: int = 0, high: int = MAX_NUMBER) -> int:
    if isinstance(value, str) and _INTEGER.fullmatch(text := narrow(value).strip()):
        number = int(text) if len(text) < 30 else MAX_NUMBER + 1
    elif type(value) is int or (isinstance(value, float) and value.is_integer()):
        number = int(value)
    else:
        raise InputError(f"{quote(value)} is not a whole number")
    if abs(number) > MAX_NUMBER:
        raise InputError(f"{quote(value)} is too large: numbers are limited to {MAX_NUMBER}")
    if not low <= number <= high:
        raise InputError(f"{number} is too small: the least is {low}" if number < low else _too_large(number, high))
    return number


def _too_large(number: int, high: int) -> str:
    return f"{number} is too large: the most is {high}"


def letters(text: str) -> str:
    """The text in upper case, one character for each letter."""
    composed = unicodedata.normalize("NFC", narrow(text).strip())
    for char in composed:
        if char in ".?" or unicodedata.category(char)[0] in "CZM":
            raise InputError(f"{quote(char)} in {quote(text)} cannot be a letter")
    if not composed:
        raise InputError("it has no letter")
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in composed.replace("ẞ", "ß"))


def letter(token: str) -> str:
    if len(found := letters(token)) != 1:
        raise InputError(f"{quote(token)} is not one letter")
    return found


def string_term(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def term_string(term: int | str) -> str:
    if not isinstance(term, str) or not term.startswith('"'):
        raise InputError(f"{term} is not a letter in double quotes")
    return re.sub(r"\\(.)", r"\1", term[1:-1])


def token_text(value: Json) -> str:
    """A JSON value as the token of a grid."""
    if isinstance(value, list) and all(type(part) in (int, str) for part in value):
        value = ",".join(str(part).strip() for part in value)
    if value is None or type(value) is int or isinstance(value, str):
        parts = narrow("" if value is None else str(value)).split()
        if len(parts) < 2:
            return parts[0] if parts else "."
    elif isinstance(value, float) and value.is_integer():
        return str(int(value))
    raise InputError(f"{quote(value)} is not a token")


def term_number(term: int | str) -> int:
    if not isinstance(term, int):
        raise InputError(f"{term} is not a number")
    return term


def tuple_term(items: Iterable[int | str]) -> str:
    return f"({''.join(f'{item},' for item in items)})"

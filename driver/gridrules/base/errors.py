"""The errors that gridrules raises, and helpers that word them."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """An instance, rule file or argument is wrong. The message names the file, the place and the cause."""


class RuleError(InputError):
    """A rule file is wrong."""


class WorkerError(InputError):
    """A worker process failed on an instance, for a cause that the message tells as far as it is known."""


class LimitError(RuntimeError):
    """A time or memory limit ended a stream of results early."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of the message of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}") from None


def printable(text: str) -> str:
    """The text with everything escaped that a terminal could take for a command."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def quote(value: object) -> str:
    """A user's value, short and harmless enough for a message."""
    text = f"'{value}'" if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return printable(text if len(text) <= 60 else text[:57] + "...")


def counted(number: int, noun: str) -> str:
    """`1 row`, `2 rows`, `2 entries`."""
    return f"1 {noun}" if number == 1 else f"{number} {noun.removesuffix('y') + 'ie' * noun.endswith('y')}s"


def suggestion(name: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown name: the nearest known one, or all of a few."""
    from difflib import get_close_matches

    names = sorted(map(printable, set(known)))
    if close := get_close_matches(name[:100].lower(), names, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; known: {', '.join(names)}" if 0 < len(names) <= 14 else ""

"""A cursor over the body of a URL."""

import re

from gridrules.base.errors import InputError, quote

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_DECIMAL = re.compile(r"[0-9]{1,9}")


def spell(number: int, base: int, width: int = 1) -> str:
    """The inverse of `Reader.number`."""
    return "".join(DIGITS[number // base**power % base] for power in reversed(range(width)))


class Reader:
    """Hands out a body's characters. Positions in messages count from the start of the whole URL."""

    def __init__(self, url: str, start: int) -> None:
        self.url = url
        self.at = start
        self.section = "the clues"
        # How many sites the last run's final gap reached beyond its end.
        self.overrun = 0

    def peek(self, count: int = 1) -> str:
        return self.url[self.at : self.at + count]

    def sees(self, alphabet: str) -> bool:
        return self.peek() != "" and self.peek() in alphabet

    def skip(self, text: str) -> bool:
        """Pass `text` if it comes next."""
        found = self.url.startswith(text, self.at)
        if found:
            self.at += len(text)
        return found

    def expect(self, text: str) -> None:
        if not self.skip(text):
            raise self.unexpected()

    def take(self, alphabet: str) -> str:
        if not self.sees(alphabet):
            raise self.unexpected()
        self.at += 1
        return self.url[self.at - 1]

    def number(self, base: int, width: int = 1) -> int:
        """A number of exactly `width` digits."""
        return int("".join(self.take(DIGITS[:base]) for _ in range(width)), base)

    def decimal(self) -> int:
        match = _DECIMAL.match(self.url, self.at)
        if not match:
            raise self.unexpected()
        self.at = match.end()
        return int(match[0])

    def unexpected(self) -> InputError:
        """The error for what comes next. puzz.link ends some URLs with a slash, so that is an end too."""
        if self.peek(2) in ("", "/"):
            return InputError(f"the URL is cut off: it ends in {self.section}, after character {self.at}")
        return InputError(f"character {self.at + 1} of the URL, {quote(self.peek())}, cannot stand in {self.section}")

    def meaningless(self, value: str) -> InputError:
        return InputError(f"the value {quote(value)} before character {self.at + 1} of the URL has no meaning")

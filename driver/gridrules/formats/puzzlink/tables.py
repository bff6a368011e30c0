"""Tables that translate both ways between a text and the tokens of a site's fields.

A table is written `TEXT FIELD=TOKEN ...; TEXT ...`, and the first entry that fits counts. `{n}` carries a value from
one side to the other. docs/puzzlink-types.md lists the ways to spell it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from gridrules.formats.puzzlink.board import EMPTY, UNKNOWN
from gridrules.formats.puzzlink.reader import DIGITS, spell

Value = int | str
Tokens = dict[str, str]
_PLACEHOLDER = re.compile(r"\{(\w)(?::([^}]*))?\}")
_SPELLING = re.compile(
    r"""(?P<form>\[[^]]+\]|\*|[a-z]*) (?:\*(?P<factor>\d+))? (?P<offset>[+-]\d+)?
    (?:,?(?P<least>\d+)\.\.(?P<most>\d+)?)? (?:\?(?P<unknown>[^|]+))? (?:\|(?P<empty>.+))?""",
    re.VERBOSE,
)
_BASES = {"d": 10, "x": 16, "v": 32, "z": 36}
# A hexadecimal number's prefix, its digits, and what is added to them. The first that fits is written.
_HEX_FORMS = {"": (1, 0), "-": (2, 0), "+": (3, 0), "=": (3, 4096), "@": (3, 8192), "*": (4, 12240), "$": (5, 77776)}
_PATTERNS = {
    "": "[0-9]{1,9}",
    "*": "(?!\\.$).+",
    "list": "(?:-|[0-9]{1,9})(?:,(?:-|[0-9]{1,9}))*",
    "h": "[0-9a-f]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\\*[0-9a-f]{4}|\\$[0-9a-f]{5}",
}


def expand(alphabet: str) -> str:
    """`a-d` is `abcd`."""
    return re.sub(r"(\w)-(\w)", lambda ends: "".join(map(chr, range(ord(ends[1]), ord(ends[2]) + 1))), alphabet)


def _read_hex(text: str) -> int:
    if len(text) == 1:
        return int(text, 16)
    return int(text[1:], 16) + _HEX_FORMS[text[0].replace("%", "@")][1]  # older URLs have % for @


def _write_hex(number: int) -> str | None:
    for prefix, (width, offset) in _HEX_FORMS.items():
        if number < offset + 16**width and (prefix != "@" or number < _HEX_FORMS["*"][1]):  # the two ranges overlap
            return prefix + spell(number - offset, 16, width)
    return None


class _Spelling:
    """How a placeholder is spelt."""

    def __init__(self, text: str) -> None:
        parts = _SPELLING.fullmatch(text)
        if not parts or not re.fullmatch(r"\[.*|\*|list|h|d*|x+|v+|z+", parts["form"]):
            raise ValueError(f"no such spelling of a placeholder: {text}")
        self._form = parts["form"]
        self._alphabet = expand(self._form[1:-1]) if self._form.startswith("[") else ""
        self._factor, self._offset = int(parts["factor"] or 1), int(parts["offset"] or 0)
        self._range = range(int(parts["least"] or 0), int(parts["most"] or 10**9) + 1)
        self.words = {word: parts[name] for word, name in ((UNKNOWN, "unknown"), (EMPTY, "empty")) if parts[name]}

    def pattern(self) -> str:
        if self._alphabet:
            own = f"[{re.escape(self._alphabet)}]"
        else:
            own = _PATTERNS.get(self._form) or f"[{DIGITS[: _BASES[self._form[0]]]}]{{{len(self._form)}}}"
        return "|".join([own, *map(re.escape, self.words.values())])

    def read(self, text: str) -> Value | None:
        for word, spelt in self.words.items():
            if text == spelt:
                return word
        if self._form in ("*", "list"):
            return text.replace("-", UNKNOWN) if self._form == "list" else text
        if self._alphabet:
            number = self._alphabet.index(text)
        else:
            number = _read_hex(text) if self._form == "h" else int(text, _BASES.get(self._form[:1], 10))
        value, rest = divmod(number - self._offset, self._factor)
        return value if not rest and value in self._range else None

    def write(self, value: Value) -> str | None:
        if self._form in ("*", "list"):
            return str(value).replace(UNKNOWN, "-") if self._form == "list" else str(value)
        if isinstance(value, str):
            return self.words.get(value)
        number = value * self._factor + self._offset
        if number < 0 or value not in self._range:
            return None
        if self._alphabet:
            return self._alphabet[number : number + 1] or None
        if self._form in ("", "h"):
            return _write_hex(number) if self._form else str(number)
        base, width = _BASES[self._form[0]], len(self._form)
        return spell(number, base, width) if number < base**width else None


class _Template:
    def __init__(self, text: str, plain: Mapping[str, str]) -> None:
        """`plain` has the spelling of each placeholder that states none."""
        parts = _PLACEHOLDER.split(text)
        self._literals = parts[::3]
        self._slots = [
            (name, _Spelling(spelling or plain.get(name, "")))
            for name, spelling in zip(parts[1::3], parts[2::3], strict=True)
        ]
        groups = [f"({spelling.pattern()})" for _, spelling in self._slots]
        pieces = zip(self._literals, [*groups, ""], strict=True)
        self.pattern = re.compile("".join(re.escape(literal) + group for literal, group in pieces))

    def read(self, match: re.Match[str] | None) -> dict[str, Value] | None:
        if not match:
            return None
        values = {}
        for (name, spelling), text in zip(self._slots, match.groups(), strict=True):
            if (value := spelling.read(text)) is None:
                return None
            values[name] = value
        return values

    def write(self, values: Mapping[str, Value]) -> str | None:
        text = self._literals[0]
        for (name, spelling), literal in zip(self._slots, self._literals[1:], strict=True):
            if name not in values or (spelt := spelling.write(values[name])) is None:
                return None
            text += spelt + literal
        return text


def _plain_spellings(entry: str) -> dict[str, str]:
    """A bare placeholder is decimal, and passes on what its other side allows: any text, `?`, or nothing."""
    plain = {}
    for name, spelling in _PLACEHOLDER.findall(entry):
        if spelling in ("*", "list"):
            plain[name] = "*"
        elif spelling:
            plain[name] = "".join({UNKNOWN: "??", EMPTY: "|."}[word] for word in _Spelling(spelling).words)
    return plain


@dataclass(frozen=True)
class Entry:
    text: _Template
    fields: dict[str, _Template]

    def tokens(self, match: re.Match[str] | None) -> Tokens | None:
        """The fields' tokens for a match of the text."""
        if (values := self.text.read(match)) is None:
            return None
        tokens = {}
        for name, template in self.fields.items():
            if (token := template.write(values)) is None:
                return None
            tokens[name] = token
        return tokens

    def spell(self, tokens: Mapping[str, str]) -> str | None:
        values: dict[str, Value] = {}
        for name, template in self.fields.items():
            if (found := template.read(template.pattern.fullmatch(tokens.get(name, EMPTY)))) is None:
                return None
            values |= found
        return self.text.write(values)


class Table:
    def __init__(self, source: str, default: str) -> None:
        """A token without a field's name belongs to the field `default`."""
        self.entries = []
        for entry in filter(str.strip, source.split(";")):
            plain = _plain_spellings(entry)
            text, *rest = entry.split()
            named = (item.split("=", 1) if re.match(r"\w+=", item) else (default, item) for item in rest)
            self.entries.append(Entry(_Template(text, plain), {name: _Template(token, plain) for name, token in named}))
        self.names = tuple(dict.fromkeys(name for entry in self.entries for name in entry.fields))
        self.readings = cache(self._readings)
        self._spell = cache(self._spell_exactly)

    def _readings(self, text: str) -> list[Tokens]:
        found = (entry.tokens(entry.text.pattern.fullmatch(text)) for entry in self.entries)
        return [tokens for tokens in found if tokens is not None]

    def starts(self, text: str, at: int) -> Iterator[tuple[Tokens, int]]:
        """The readings of what begins at a place in a longer text, each with its end."""
        for entry in self.entries:
            match = entry.text.pattern.match(text, at)
            if match and (tokens := entry.tokens(match)) is not None:
                yield tokens, match.end()

    def spell(self, tokens: Mapping[str, str]) -> str | None:
        """The text that stands for just these tokens."""
        return self._spell(tuple((name, token) for name, token in tokens.items() if token != EMPTY))

    def _spell_exactly(self, pairs: tuple[tuple[str, str], ...]) -> str | None:
        tokens = dict(pairs)
        spellings = (entry.spell(tokens) for entry in self.entries if tokens.keys() <= entry.fields.keys())
        return next((text for text in spellings if text is not None), None)


@cache
def table(source: str, default: str = "clue") -> Table:
    return Table(source, default)

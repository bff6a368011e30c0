"""How each kind of parameter is typed into one field of a form."""

from typing import NamedTuple

from gridrules.base.json_text import Json
from gridrules.kinds.params import FlagParam, ListParam, NameParam, NumberParam, Param, ParamValue, PatternParam


class Field(NamedTuple):
    """`control` is `switch`, `choice`, `number` or `text`. The `example` is a text that the parameter takes."""

    control: str
    example: str


def field_for(kind: Param) -> Field:
    number = str(min(max(kind.options.low, 2), kind.options.high))
    if isinstance(kind, FlagParam):
        return Field("switch", "false")
    if isinstance(kind, NameParam):
        return Field("choice", kind.words[0])
    if isinstance(kind, NumberParam):
        return Field("number", number)
    if isinstance(kind, ListParam):
        return Field("text", ", ".join(kind.words[:2]) or number)
    return Field("text", "#x#" if isinstance(kind, PatternParam) else "".join(kind.written)[:3] or "ABC")


def read_field(kind: Param, text: str) -> Json:
    """The parameter's JSON, or None for a blank. Raises InputError."""
    if not text.strip():
        return None
    data: Json = text.strip()
    if isinstance(kind, ListParam):
        data = text.replace(",", " ").split()
    elif isinstance(kind, PatternParam):
        data = text.split("/")
    return kind.write(kind.read(data))


def field_text(kind: Param, value: ParamValue) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value in (None, ()) else kind.spell(value) or ""

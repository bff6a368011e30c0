"""The JSON Schema of an instance, derived from the composed rules' declarations, and its errors in plain words."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING

from gridrules.base.errors import InputError, counted, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.limits import FORMAT_VERSION, MAX_LISTED_RULES, MAX_SIDE
from gridrules.board.shapes import BOARDS
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import Setting
from gridrules.kinds.layer import LayerKind
from gridrules.kinds.params import Param
from gridrules.model.plain_fit import plainly_fits

if TYPE_CHECKING:
    from jsonschema import ValidationError

DIALECT = "https://json-schema.org/draft/2020-12/schema"
_SIDE = {"type": ["integer", "string"], "minimum": 1, "maximum": MAX_SIDE}
_SECTION = {"type": ["object", "null"]}
_ENTRY = {
    "type": ["string", "object"],
    "required": ["rule"],
    "properties": {
        "rule": {"type": "string"},
        "layer": {"type": "string"},
        "layers": {"type": "object", "additionalProperties": {"type": "string"}},
    },
}
_TWIST = {
    "type": ["string", "object"],
    "required": ["twist"],
    "properties": {"twist": {"type": "string"}, "layer": {"type": ["string", "array"], "items": {"type": "string"}}},
}
_WORDS = {"array": "a list", "object": "an object", "integer": "a whole number", "boolean": "true or false"}
_NOUNS = {"clues": "clue layer", "given": "answer layer", "params": "parameter"}


def envelope() -> Json:
    """What every instance looks like, whatever its rules."""
    fields = {
        "$schema": {"type": "string"},
        "format": {"type": ["integer", "string"], "minimum": 1, "maximum": FORMAT_VERSION},
        "id": {"type": ["string", "integer", "null"]},
        "genre": {"type": ["string", "null"]},
        "rules": {"type": ["array", "null"], "items": _ENTRY, "maxItems": MAX_LISTED_RULES},
        "twists": {"type": ["array", "null"], "items": _TWIST, "maxItems": MAX_LISTED_RULES},
        "rows": _SIDE,
        "cols": _SIDE,
        "board": {"type": ["string", "null"], "examples": list(BOARDS)},
        "params": _SECTION,
        "clues": _SECTION,
        "given": _SECTION,
        "ask": {"type": ["string", "null"], "examples": ["common"]},
        "solution": {"description": "One known solution. Solving never reads it."},
        "expect": {"description": "Known results: count, common and elements. Solving never reads it."},
        "meta": {},
    }
    return {"type": "object", "properties": fields, "additionalProperties": False}


def closed(kinds: Mapping[str, LayerKind | Param]) -> Json:
    fields = {name: kind.schema() for name, kind in kinds.items()}
    return {**_SECTION, "properties": fields, "additionalProperties": False}


def top_settings(composition: Composition) -> list[Setting]:
    """The settings that `params` reaches: the genre's own, and added rules' where the genre has none of that name."""
    free = [setting for setting in composition.settings if not setting.fixed]
    own = {setting.name for setting in free if setting.entry is None}
    return [setting for setting in free if setting.entry is None or setting.name not in own]


def sections(composition: Composition) -> Json:
    """The part of the schema that depends on the rules."""
    answers = {name: layer.kind for name, layer in composition.with_role("answer").items()}
    fields = {
        "params": closed({setting.name: setting.kinds[0] for setting in top_settings(composition)}),
        "clues": closed({name: layer.kind for name, layer in composition.with_role("clue").items()}),
        "given": closed({name: kind for name, kind in answers.items() if kind.can_be_given}),
    }
    return {"properties": fields}


def genre_schema(composition: Composition) -> Json:
    """Added rules bring layers of their own, so only an instance without them is closed."""
    exact = sections(composition)
    loose = {name: {"properties": part["properties"]} for name, part in exact["properties"].items()}
    return {
        "required": [] if composition.shape == "none" else ["rows", "cols"],
        "properties": loose,
        "if": {"anyOf": [{"required": ["rules"]}, {"required": ["twists"]}]},
        "else": exact,
    }


_ENVELOPE = envelope()
_sections_of = lru_cache(maxsize=256)(sections)


def check_envelope(data: Json) -> None:
    check_value(data, _ENVELOPE)


def check_sections(data: Json, composition: Composition) -> None:
    for name in data["given"] or () if isinstance(data["given"], dict) else ():
        if (layer := composition.layers.get(name)) and layer.role == "clue":
            raise InputError(f"given: '{name}' is a clue layer, so it belongs in `clues`")
        if layer and not layer.kind.can_be_given:
            raise InputError(f"given: {name} cannot be given")
    for name in data["clues"] or () if isinstance(data["clues"], dict) else ():
        if (layer := composition.layers.get(name)) and layer.role == "answer":
            raise InputError(f"clues: '{name}' is an answer layer; what the puzzle prints of it belongs in `given`")
    check_value(data, _sections_of(composition), composition.title)


def check_value(data: Json, schema: Json, rules: str = "") -> None:
    if plainly_fits(data, schema):
        return
    from jsonschema import Draft202012Validator

    for error in Draft202012Validator(schema).iter_errors(data):
        steps = [f"entry {step + 1}" if isinstance(step, int) else quote(step)[1:-1] for step in error.absolute_path]
        raise InputError(": ".join([*steps, _cause(error, rules)]))


def _cause(error: "ValidationError", rules: str) -> str:
    value: Json = error.instance
    wanted: Json = error.validator_value
    schema: Json = error.schema
    if error.validator == "type":
        names = [_WORDS.get(name, f"a {name}") for name in ([wanted] if isinstance(wanted, str) else wanted)]
        return f"expected {' or '.join(name for name in names if name != 'a null')}, but found {quote(value)}"
    if error.validator == "additionalProperties":
        key = next(key for key in value if key not in schema["properties"])
        hint = suggestion(key, schema["properties"])
        section = str(error.absolute_path[0]) if len(error.absolute_path) == 1 else ""
        if section in _NOUNS:
            return f"no rule of {rules} reads the {_NOUNS[section]} {quote(key)}{hint}"
        return f"unknown key {quote(key)}{hint}"
    if error.validator == "required":
        return f"the key '{next(key for key in wanted if key not in value)}' is missing"
    if error.validator in ("minimum", "maximum"):
        side = "small: the least" if error.validator == "minimum" else "large: the most"
        return f"{quote(value)} is too {side} is {wanted}"
    bound = "least" if error.validator == "minItems" else "most"
    return f"has {counted(len(value), 'entry')}, but needs at {bound} {wanted}"

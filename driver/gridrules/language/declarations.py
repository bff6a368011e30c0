"""Read the `%@` lines that declare a layer, a parameter or an input."""

import json
import re

from gridrules.base.errors import InputError, located, quote
from gridrules.base.json_text import Json
from gridrules.base.names import constant, is_name
from gridrules.board.sites import SIDES
from gridrules.kinds.kind import Kind
from gridrules.kinds.params import Param
from gridrules.kinds.registry import make_kind
from gridrules.language.model import Declaration

_DECLARATION = re.compile(r"([^:]+):\s*([^\s=]+)([^=]*)(?:=(.*))?")
RESERVED_NAMES = ("rule", "layer", "layers")


def read_declarations(role: str, text: str, line: int) -> list[Declaration]:
    if not (found := _DECLARATION.fullmatch(text)):
        raise InputError(f"cannot read this declaration; write it as `%@ {role} NAME: KIND`")
    names = [name.strip().replace("_", "-") for name in found[1].split(",")]
    options, predicate = found[3].split(), None
    if options[-2:-1] == ["as"]:
        options, predicate = options[:-2], options[-1].replace("_", "-")
    for name in [*names, predicate or names[0]]:
        if not is_name(name):
            raise InputError(f"{quote(name)} cannot be a name: use small letters, digits and hyphens")
    if role in ("param", "input") and (taken := set(names) & set(RESERVED_NAMES)):
        raise InputError(f"the name '{min(taken)}' is reserved for the entries of `rules`")
    if role == "clue" and names == ["sides"]:
        names, predicate = list(SIDES), predicate or "sides"
    if predicate and len(names) > 1 and role != "clue":
        raise InputError("only clue layers can share one predicate")
    declarations = []
    for group in [names] if predicate else [[name] for name in names]:
        kinds = tuple(make_kind(role, found[2], options, name) for name in group)
        if role == "clue" and (found[2] == "blocks") != (group == ["blocks"]):
            raise InputError("the layer `blocks` and the kind `blocks` go only with each other")
        default = _default(role, kinds[0], found[4])
        required = role == "param" and found[4] is None
        declarations.append(
            Declaration(role, tuple(group), kinds, constant(predicate or group[0]), line, default, required)
        )
    return declarations


def _default(role: str, kind: Kind, text: str | None) -> Json:
    if text is None:
        return None
    if role == "input":
        if not is_name((layer := text.strip().replace("_", "-")).removeprefix("-")):
            raise InputError(f"the default of an input is a layer's name, not {quote(text.strip())}")
        return layer
    if not isinstance(kind, Param):
        raise InputError("only parameters and inputs have defaults")
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"the default {quote(text.strip())} is not JSON") from None
    with located("the default"):
        return kind.write(kind.read(value))

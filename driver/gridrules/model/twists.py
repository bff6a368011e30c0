"""The entries of an instance's `twists`."""

from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json
from gridrules.base.names import normal_name
from gridrules.compose.binding import interfaces
from gridrules.compose.composition import Composition
from gridrules.compose.twists import Twist, TwistRequest
from gridrules.language.library import Library


def read_twist(entry: Json, index: int, library: Library) -> tuple[TwistRequest, Json]:
    """An entry as its layers and its parameters."""
    fields = {"twist": entry} if isinstance(entry, str) else dict(entry)
    with located(f"twists: entry {index + 1}"):
        file = library.get(normal_name(fields.pop("twist")), what="twist")
        if not file.header.twist:
            raise InputError(f"'{file.name}' is no twist; a rule or genre belongs in `rules`")
        layers = fields.pop("layer", [])
        params = [name for space, name in interfaces(library).of(file) if space == "param"]
        for key in fields:
            if key not in params:
                hint = suggestion(key, [*params, "layer"])
                raise InputError(f"the twist '{file.name}' has no parameter {quote(key)}{hint}")
    return TwistRequest(file.name, tuple(map(normal_name, [layers] if isinstance(layers, str) else layers))), fields


def written_twist(twist: Twist, params: Json) -> Json:
    """It names its layers, so that it means the same if the genre gains another."""
    answers = {clues: answer for answer, clues in twist.givens.items()}
    names = [answers.get(layer.name, layer.name) for layer in twist.layers]
    return {"twist": twist.request.name, "layer": names[0] if len(names) == 1 else names} | params


def move_twisted_givens(data: Json, composition: Composition) -> None:
    """What is given of a twisted answer is not true of it, so from here on it is a clue layer."""
    for answer, clues in composition.printed_givens.items():
        if isinstance(data["given"], dict) and answer in data["given"] and isinstance(data["clues"] or {}, dict):
            data["clues"] = (data["clues"] or {}) | {clues: data["given"].pop(answer)}

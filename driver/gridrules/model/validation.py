"""Turn an instance's JSON into a problem, or say what is wrong with it and where."""

from dataclasses import replace

from gridrules.base.errors import InputError, located, quote, suggestion
from gridrules.base.json_text import Json, named
from gridrules.base.limits import FORMAT_VERSION, MAX_SIDE
from gridrules.base.names import normal_name
from gridrules.board.board import Board
from gridrules.board.capabilities import unmet
from gridrules.board.shapes import BOARDS
from gridrules.compose.binding import Request, inputs_of, interfaces
from gridrules.compose.composition import Composition, compose
from gridrules.compose.nodes import Layer, Setting
from gridrules.kinds.params import ParamValue
from gridrules.kinds.terms import integer
from gridrules.language.library import Library
from gridrules.model.instance import Instance
from gridrules.model.problem import Layers, Problem
from gridrules.model.schema import check_envelope, check_sections, check_value, top_settings
from gridrules.model.twists import move_twisted_givens, read_twist, written_twist


def _composed(instance: Instance, switched: bool) -> tuple[Json, tuple[Request, ...], list[Json], Composition]:
    """The instance's fields, its entries of `rules`, the parameters of those and of its twists, and all its rules."""
    if instance.error is not None:
        raise InputError(instance.error)
    data, library = _envelope(instance.data), instance._library
    genre = None if data.get("genre") is None else library.get(normal_name(data["genre"]), what="genre").name
    entries = [_entry(entry, index, library) for index, entry in enumerate(data.get("rules") or ())]
    if genre is None and not entries:
        raise InputError("the key 'genre' is missing")
    requests = tuple(request for request, _ in entries)
    twists = [read_twist(entry, index, library) for index, entry in enumerate(data.get("twists") or ())]
    composition = compose(library, genre, requests, switched, tuple(twist for twist, _ in twists))
    return data, requests, [own for _, own in (*entries, *twists)], composition


def composition_of(instance: Instance) -> Composition:
    """The rules of an instance whose board, parameters and layers may still be wrong."""
    return _composed(instance, False)[-1]


def validate(instance: Instance, switched: bool = False) -> Problem:
    """The errors do not name the instance's origin: the caller adds it."""
    data, requests, stated, composition = _composed(instance, switched)
    for section in ("params", "clues", "given"):
        with located(section):
            data[section] = named(data.get(section))
    move_twisted_givens(data, composition)
    check_sections(data, composition)
    board = _board(data, composition)
    values, params, listed = _values(data["params"] or {}, stated, composition)
    board, clues = _clues(data["clues"] or {}, composition, board)
    head = {key: data[key] for key in ("format", "id") if data.get(key) is not None}
    head |= {"genre": composition.genre.name} if composition.genre else {}
    head |= (
        {"rules": [_written(request, own) for request, own in zip(requests, listed, strict=False)]} if requests else {}
    )
    head |= (
        {"twists": list(map(written_twist, composition.twists, listed[len(requests) :]))} if composition.twists else {}
    )
    head |= {"rows": board.rows, "cols": board.cols} if board.rows else {}
    head |= {"board": board.shape} if board.rows and board.shape != composition.shape else {}
    head |= {"params": params} if params else {}
    head |= {"ask": "common"} if _choice(data, "ask", ("common",)) else {}
    given = _given(data["given"] or {}, composition, board)
    return Problem(instance, head, requests, composition, board, values, clues, given)


def _envelope(data: Json) -> Json:
    if not isinstance(data, dict):
        raise InputError(f"an instance is a JSON object, but found {quote(data)}")
    data = named(data)
    if "format" in data:
        with located("format"):
            if (version := integer(data["format"], 1)) > FORMAT_VERSION:
                raise InputError(f"{version} is newer than this gridrules, which reads format {FORMAT_VERSION}")
        data["format"] = version
    for key in ("rules", "twists"):
        if isinstance(data.get(key), list):
            with located(key):
                data[key] = [named(entry) for entry in data[key]]
    check_envelope(data)
    return data


def _choice(data: Json, key: str, known: tuple[str, ...]) -> str | None:
    if data.get(key) is None:
        return None
    if (name := normal_name(data[key])) not in known:
        raise InputError(f"{key}: unknown value {quote(data[key])}" + suggestion(name, known))
    return name


def _entry(entry: Json, index: int, library: Library) -> tuple[Request, Json]:
    """An entry of `rules` as its bindings and its parameters."""
    fields = {"rule": entry} if isinstance(entry, str) else dict(entry)
    with located(f"rules: entry {index + 1}"):
        file = library.get(normal_name(fields.pop("rule")))
        if file.header.twist:
            raise InputError(f"'{file.name}' is a twist, so it belongs in `twists`")
        if file.is_helper:
            raise InputError(f"'{file.name}' is a helper for rule files, and no rule of its own")
        layer, layers = fields.pop("layer", None), list(named(fields.pop("layers", {})).items())
        inputs = [declaration.names[0] for declaration in inputs_of(file)]
        params = [name for space, name in interfaces(library).of(file) if space == "param"]
        for key in list(fields):
            if key in inputs and isinstance(fields[key], str):
                layers.append((key, fields.pop(key)))
            elif key in inputs:
                raise InputError(f"{key}: expected the name of a layer, but found {quote(fields[key])}")
            elif key not in params:
                hint = suggestion(key, [*params, *inputs, "layer", "layers"])
                raise InputError(f"the rule '{file.name}' has no parameter {quote(key)}{hint}")
    bound = tuple(sorted((name, normal_name(target)) for name, target in layers))
    return Request(file.name, None if layer is None else normal_name(layer), bound), fields


def _written(request: Request, params: Json) -> Json:
    entry = {"layer": request.layer} if request.layer else {}
    entry = entry | ({"layers": dict(request.layers)} if request.layers else {}) | params
    return {"rule": request.name} | entry if entry else request.name


def _board(data: Json, composition: Composition) -> Board:
    if composition.shape == "none":
        for key in ("rows", "cols", "board"):
            if data.get(key) is not None:
                raise InputError(f"{key}: {composition.title} has no board")
        for layer in composition.layers.values():
            if layer.kind.needs_board:
                raise InputError(f"'{layer.rule}' needs a board, and '{composition.roots[0].file.name}' has none")
        return Board()
    shape = BOARDS[_choice(data, "board", tuple(BOARDS)) or composition.shape]
    sides = []
    for key in ("rows", "cols"):
        if key not in data:
            raise InputError(f"the key '{key}' is missing")
        with located(key):
            sides.append(integer(data[key], 1, MAX_SIDE))
            if sides[-1] < shape.least_side:
                raise InputError(f"a {shape.shape} needs at least {shape.least_side} rows and columns")
    board = shape(sides[0], sides[1])
    for layer in composition.layers.values():
        if layer.role != "clue":
            _require_board(layer, board)
    return board


def _require_board(layer: Layer, board: Board) -> None:
    if lacking := unmet(layer.kind.needs, board.shape):
        raise InputError(f"the layer '{layer.name}' of '{layer.rule}' needs {lacking}")


def _values(
    top: Json, listed: list[Json], composition: Composition
) -> tuple[dict[Setting, ParamValue], Json, list[Json]]:
    """Each setting's value, and the canonical JSON of `params` and of each entry's parameters."""
    values: dict[Setting, ParamValue] = {}
    written_top: Json = {}
    written: list[Json] = [{} for _ in listed]
    reached = top_settings(composition)
    places = [f"rules: entry {index + 1}" for index in range(len(listed) - len(composition.twists))]
    places += [f"twists: entry {twist.number + 1}" for twist in composition.twists]
    for setting in composition.settings:
        name, entry = setting.name, setting.entry
        own = "params" if entry is None else places[entry]
        if entry is not None and listed[entry].get(name) is not None:
            place, data, target = own, listed[entry][name], written[entry]
        elif setting in reached and top.get(name) is not None:
            place, data, target = "params", top[name], written_top
        elif setting.required:
            raise InputError(f"{own}: '{setting.rule}' needs the parameter '{name}'")
        else:
            place, data, target = f"'{setting.rule}'", setting.default, {}
        with located(f"{place}: {name}"):
            for kind in setting.kinds:
                if place == own and entry is not None:
                    check_value(data, kind.schema())
                values[setting] = kind.read(data)
                target[name] = kind.write(values[setting])
    for place, stated, used in [
        ("params", top, written_top),
        *zip(places, listed, written, strict=True),
    ]:
        for name, value in stated.items():
            if value is not None and name not in used:
                raise InputError(f"{place}: {name}: every rule that has this parameter already has a value for it")
    return values, written_top, written


def _clues(data: Json, composition: Composition, board: Board) -> tuple[Board, Layers]:
    clues: Layers = {}
    for name in sorted(data, key=lambda name: name != "blocks"):
        layer = composition.layers[name]
        with located(f"clues: {name}"):
            # Each rule that declares the layer may have limits of its own. The outermost one's reading is kept.
            for kind in reversed(layer.kinds):
                entries = kind.read(data[name], board, layer.zero_is_blank)
            if entries:
                _require_board(layer, board)
                clues[name] = entries
        board = layer.kind.shaped_board(board, entries)
    return board, clues


def _given(data: Json, composition: Composition, board: Board) -> Layers:
    given: Layers = {}
    for name, value in data.items():
        layer = composition.layers[name]
        with located(f"given: {name}"):
            if entries := layer.kind.read_given(value, board, layer.zero_is_blank):
                given[name] = entries
    return given


def as_printed(problem: Problem) -> Problem:
    """Read back from JSON, so that its clues come in the order in which a command will meet them."""
    data = {key: value for key, value in problem.to_json().items() if key not in ("solution", "expect")}
    return validate(replace(problem.instance, data=data))

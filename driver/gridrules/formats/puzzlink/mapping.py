"""Boards to instances and back, as a type's row says. What the row does not place is refused."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from gridrules.base.errors import InputError, printable, quote
from gridrules.formats.puzzlink import areas, shapes, strokes
from gridrules.formats.puzzlink.board import ANSWERS, MARK, Board, Site
from gridrules.formats.puzzlink.catalog import Type, settle
from gridrules.formats.puzzlink.layers import Layer, Shape, Transfer, matches, rows_of, selector
from gridrules.formats.puzzlink.layouts import LAYOUTS
from gridrules.formats.puzzlink.sites import SIDES, grid

Instance = dict[str, Any]
PARTS = ("params", "clues", "given", "solution")
SHAPES: dict[str, type[Shape]] = {
    "grid": shapes.Grid,
    "clusters": shapes.Clusters,
    "pairs": shapes.Pairs,
    "points": shapes.Points,
    "values": shapes.Values,
    "side": shapes.Side,
    "folded": shapes.Folded,
    "sequences": shapes.Sequences,
    "number": shapes.Number,
    "words": shapes.Words,
    "pieces": shapes.Pieces,
    "pentominoes": shapes.Pentominoes,
    "figures": shapes.Figures,
    "regions": areas.Regions,
    "parts": areas.Parts,
    "polyominoes": areas.Polyominoes,
    "bodies": areas.Bodies,
    "groups": areas.Groups,
    "sizes": areas.Sizes,
    "sets": areas.Sets,
    "boxes": areas.Boxes,
    "lines": strokes.Lines,
    "fence": strokes.Fence,
    "paths": strokes.Paths,
    "arrows": strokes.Arrows,
    "chains": strokes.Chains,
    "links": strokes.Links,
    "segments": strokes.Segments,
}
# A layer with one of these names has that shape unless its row says otherwise.
_USUAL = {name: name for name in ("regions", "parts", "lines", "fence")} | dict.fromkeys(SIDES, "side")
# What is drawn in an answer but fits none of the genre's layers goes to one of these, which a rule keeps empty.
_STRAYS = {
    "stray-borders": {"from": "cut", "as": "fence", "rest": True},
    "stray-lines": {"from": "# line=#; # line={t:*}", "as": "lines", "rest": True},
}
_STRAY_CELLS = "stray-cells"
_WITHOUT_EFFECT = ("id", "meta", "expect", "format", "$schema")


def _declared(kind: Type, with_solution: bool) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each layer's key and options. A constant has the option `is`."""
    for part in PARTS if with_solution else PARTS[:-1]:
        for name, options in kind.get(part, {}).items():
            if not isinstance(options, dict):
                options = {"from": options} if isinstance(options, str) else {"is": options}
            usual = "number" if part == "params" else _USUAL.get(name.partition("-")[0], "grid")
            yield f"{part}.{name}", {"as": usual} | options


def _shape(key: str, options: Mapping[str, Any], transfer: Transfer) -> Shape:
    return SHAPES[options["as"]](Layer(key, options, transfer))


def _says_something(value: object) -> bool:
    """False for a layer of dots and for a list of nulls."""
    if not isinstance(value, list):
        return value is not None
    return any(entry.strip(". ") if isinstance(entry, str) else entry is not None for entry in value)


def _require_shape(kind: Type, board: Board) -> None:
    board.require_size()
    if kind.get("square") and board.rows != board.cols:
        raise InputError(f"the board must be square, not {board.rows} rows by {board.cols} columns")


def _picked(board: Board, source: str) -> set[tuple[str, Site]]:
    tokens = selector(source)
    places = {site for name in tokens.names for site in board.fields[name]}
    return {(name, site) for site, (_, entry) in matches(board, tokens, places).items() for name in entry.fields}


def to_instance(kind: Type, board: Board, with_solution: bool) -> Instance:
    board = LAYOUTS[kind.get("layout")][0](board)
    _require_shape(kind, board)
    transfer = Transfer(board)
    instance: Instance = {"genre": kind.get("genre"), "rows": board.rows, "cols": board.cols}
    instance |= {key: json.loads(json.dumps(kind.get(key))) for key in ("board", "rules") if kind.get(key)}
    for key, options in _declared(kind, with_solution):
        part, _, name = key.partition(".")
        value = options["is"] if "is" in options else _shape(key, options, transfer).read()
        if part == "solution" or _says_something(value):
            instance.setdefault(part, {})[name] = value
    transfer.used |= _picked(board, kind.get("ignore"))
    # A saved game is there to be checked, so a clue that no answer meets makes it invalid and not unreadable.
    broken = _picked(board, ";".join(kind.get("unsolvable", {}))) - transfer.used if with_solution else set()
    if broken:
        transfer.used |= broken
        instance["rules"] = [*instance.get("rules", []), "no-broken-clues"]
        # A clue on an edge is marked in a cell beside it.
        cells = {(max(2, y - y % 2), max(2, x - x % 2)) for _, (y, x) in broken}
        layer = rows_of(grid(board, "cell"), dict.fromkeys(cells, MARK))
        instance.setdefault("clues", {})["broken-clues"] = layer
    _require_used_up(kind, transfer)
    for name, layer in _strays(transfer).items() if with_solution else ():
        if _says_something(layer):
            instance["rules"] = [*instance.get("rules", []), f"no-{name}"]
            instance["solution"][name] = layer
    return instance


def _require_used_up(kind: Type, transfer: Transfer) -> None:
    board, reasons = transfer.board, kind.get("refuse", {}) | kind.get("unsolvable", {})
    for name, site, token in board.entries():
        if (name, site) not in transfer.used and name not in ANSWERS:
            known = (reason for source, reason in reasons.items() if (name, site) in _picked(board, source))
            raise InputError(f"{board.place(name, site)}: {next(known, f'our genre has no place for {quote(token)}')}")


def _strays(transfer: Transfer) -> dict[str, list[str]]:
    board = transfer.board
    cells = transfer.undecided | {site for site in board.fields["answer"] if ("answer", site) not in transfer.used}
    cells |= board.fields["undecided"].keys()
    layers = {name: _shape(f"solution.{name}", options, transfer).read() for name, options in _STRAYS.items()}
    return layers | {_STRAY_CELLS: rows_of(grid(board, "cell"), dict.fromkeys(cells, MARK))}


def _rule_list(rules: list[Any]) -> list[dict[str, Any]]:
    listed = [{"rule": rule} if isinstance(rule, str) else rule for rule in rules]
    return [rule for rule in listed if rule["rule"].removeprefix("no-") not in (*_STRAYS, _STRAY_CELLS)]


def require_rules(kind: Type, instance: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
    """Refuse an instance whose rules are not just those of the type."""
    ours, theirs = _rule_list(instance.get("rules") or []), _rule_list(kind.get("rules", []))
    for rule in ours:
        if rule not in theirs:
            raise InputError(f"rules: puzz.link cannot hold the added rule {quote(rule['rule'])}")
    for rule in theirs:
        if rule not in ours:
            raise InputError(f"rules: puzz.link's type has the rule {quote(rule['rule'])} too")
    if instance.get("board") not in (None, kind.get("board", "square")):
        raise InputError(f"board: puzz.link's type has no board {quote(instance['board'])}")
    for key in instance.keys() - {*PARTS, "genre", "rules", "rows", "cols", "board", *_WITHOUT_EFFECT}:
        if instance[key]:
            raise InputError(f"{printable(key)}: puzz.link has no place for {quote(instance[key])}")
    params = dict(defaults) | (instance.get("params") or {})
    for key, options in _declared(kind, False):
        if "is" in options and params.get(key.removeprefix("params.")) != options["is"]:
            raise InputError(f"{key}: puzz.link's rules are those of {quote(options['is'])}")


def to_board(kind: Type, instance: Mapping[str, Any], defaults: Mapping[str, Any], with_solution: bool) -> Board:
    """The board of a canonical instance. `defaults` has the value of each parameter that it may leave out."""
    with_solution = with_solution and bool(instance.get("solution"))
    parts = PARTS if with_solution else PARTS[:-1]
    left = {f"{part}.{name}": value for part in parts for name, value in (instance.get(part) or {}).items()}
    usual = {f"params.{name}": value for name, value in defaults.items()}
    transfer = Transfer(Board(instance["rows"], instance["cols"]))
    _require_shape(kind, transfer.board)
    for key, options in _declared(kind, with_solution):
        value = left.pop(key, usual.get(key))
        if "is" not in options:
            _shape(key, options, transfer).write(value)
    for check in transfer.checks:
        check()
    for name, options in _STRAYS.items():
        if layer := left.pop(f"solution.{name}", None):
            _shape(f"solution.{name}", options, Transfer(transfer.board)).write(layer)
    for key, value in left.items():
        if _says_something(value) and value != usual.get(key):
            raise InputError(f"{printable(key)}: puzz.link has no place for it")
    return settle(kind, LAYOUTS[kind.get("layout")][1](transfer.board))

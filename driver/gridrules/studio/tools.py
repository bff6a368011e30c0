"""The editor's tools, one for each layer that can be edited, as its kind's editor describes them."""

from dataclasses import replace

from gridrules.base.errors import InputError
from gridrules.base.json_text import Json
from gridrules.base.names import spoken
from gridrules.board.board import Board
from gridrules.board.capabilities import unmet
from gridrules.board.sites import Site
from gridrules.kinds.data import Entries, Item, Token
from gridrules.kinds.editing.editors import Editor, editor_for
from gridrules.model.problem import Problem
from gridrules.render.layers import Shown, shown_layers
from gridrules.render.notes import card_of
from gridrules.render.views import View
from gridrules.studio.marks import Sketches, sketcher_of
from gridrules.studio.pictures import drawing_of


def setting_tools(problem: Problem) -> list[Json]:
    givable = (name for name, kind in problem.givable.items() if kind.can_be_given)
    tools = []
    for name in sorted([*problem.composition.with_role("clue"), *givable], key=lambda name: _rank(problem, name)):
        kind = problem.kind(name)
        if not unmet(kind.needs, problem.board.shape):
            entries = (problem.given if kind.answer else problem.clues).get(name, {})
            tool = _tool(problem, name, editor_for(kind, problem.board), entries)
            tools.append(tool | {"label": f"given {tool['label']}"} if kind.answer else tool)
    return _with_sides_joined(tools)


def _rank(problem: Problem, name: str) -> int:
    """What a setter uses most comes first: clues on the board, given digits, regions and walls, lists, the rest."""
    kind = problem.kind(name)
    editor = editor_for(kind, problem.board)
    if kind.answer:
        return 1 if editor.keyboard.mode in ("number", "letter") and editor.gesture == "paint" else 4
    if editor.gesture == "list":
        return 3
    is_walls = editor.keyboard.mode == "none" and "edge" in kind.places
    return 2 if kind.is_layout or is_walls else 0


def solving_tools(problem: Problem, sketches: Sketches) -> list[Json]:
    tools = []
    for name, sketch in sketches.items():
        sketcher = sketcher_of(problem, name)
        tool = _tool(problem, name, sketcher.editor, sketcher.entries_and_bars(sketch))
        tool |= {"gesture": sketcher.gesture, "advice": sketcher.advice}
        if not sketcher.is_typed:
            tool |= {"typing": "none", "prompt": "", "choices": [], "keys": "", "cycles": False, "bars": True}
        tool["targets"] += [
            _target(problem, name, site) | {"between": True}
            for site in _on_both_sides(sketcher.between(), problem.board)
        ]
        tools.append(tool)
    return _with_sides_joined(tools)


def _on_both_sides(sites: list[Site], board: Board) -> list[Site]:
    """The seam of a board that wraps is seen on the left and at the top too."""
    twins = ((site, twin) for site in sites for twin in (Site(site.y, 1), Site(1, site.x)) if twin != site)
    return [*sites, *(twin for site, twin in twins if board.normal(twin) == site)]


def _target(problem: Problem, name: str, site: Site) -> Json:
    board = problem.board
    (x, y), own = board.point(site), board.normal(site) if board.covers(site) else site
    return {"layer": name, "at": own.position, "point": [round(x, 3), round(y, 3)], "cell": site.is_centre}


def _tool(problem: Problem, name: str, editor: Editor, entries: Entries) -> Json:
    kind, keyboard = editor.kind, editor.keyboard
    texts = {site: editor.text(token) for slot, token in entries.items() for site in kind.sites(slot)}
    layer = _look(problem, name)
    pictured = {keyboard.text(token): token for token in keyboard.cycle()}
    return {
        "id": name,
        "label": spoken(name),
        "kind": str(kind),
        "side": kind.side,
        "gesture": editor.gesture,
        "advice": editor.advice,
        "typing": keyboard.mode,
        "prompt": keyboard.prompt,
        "example": keyboard.example,
        "cycles": bool(pictured),
        "bars": editor.can_bar,
        "keys": keyboard.keys(),
        "choices": [
            {"text": text, "label": keyboard.label(text), "swatch": _swatch(problem, layer, pictured.get(text))}
            for text in keyboard.choices()
        ],
        "swatch": _swatch(problem, layer, next(iter(pictured.values()), None), is_sample=True),
        "targets": [_target(problem, name, site) | {"text": texts.get(site, "")} for site in editor.targets()],
        "rows": [row._asdict() for row in editor.rows(entries)],
    }


def _look(problem: Problem, name: str) -> Shown:
    """A layer has a look only once it has an entry."""
    if not (problem.kind(name).answer or name in problem.clues):
        problem = replace(problem, clues=problem.clues | {name: {Item(0): ""}})
    return next(layer for layer in shown_layers(problem, View()) if layer.name == name)


def _swatch(problem: Problem, layer: Shown, token: Token | None, is_sample: bool = False) -> Json:
    """One entry, as the board would show it."""
    sign = layer.kind.sample()
    if token is not None:
        sign = sign._replace(content=layer.kind.value.content(token, problem.board))
    elif not is_sample:
        return None
    try:
        return drawing_of(card_of([layer.stamp(sign, token, problem.board)]).marks)
    except InputError:
        return None


def _with_sides_joined(tools: list[Json]) -> list[Json]:
    """One tool serves like layers on all sides of the board."""
    joined: dict[object, Json] = {}
    for tool in tools:
        side, label = tool.pop("side"), tool["label"]
        key = (label.replace(side, "outside", 1), tool["kind"]) if side else tool["id"]
        if first := joined.get(key):
            first.update(label=key[0], targets=first["targets"] + tool["targets"])
        else:
            joined[key] = tool
    return list(joined.values())

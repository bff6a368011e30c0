"""Apply one change to the work, and describe all that the page shows of it."""

from collections.abc import Callable

from gridrules.api.painting import NO_LIMITS, paint
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError
from gridrules.base.json_text import Json, compact_json
from gridrules.board.shapes import BOARDS
from gridrules.kinds.editing.editors import ACTS
from gridrules.model.problem import Problem
from gridrules.render import tasks
from gridrules.render.instructions import genre_title, instructions
from gridrules.render.marks import GRID, Sheet
from gridrules.render.styles import declared_styles
from gridrules.render.views import View
from gridrules.studio import boards, forms, marks, rulesets, tools
from gridrules.studio.pictures import picture, spots
from gridrules.studio.work import Work

_TEXT = {"type": "string"}
# What each change does, and the keys that it needs.
_CHANGES: dict[str, tuple[Callable[[Work, Json], Work], list[str]]] = {
    "edit": (boards.edited, ["layer", "act"]),
    "resize": (boards.resized, []),
    "clear": (boards.cleared, []),
    "mark": (marks.marked, ["layer", "act"]),
    "rules": (rulesets.with_rules, []),
    "add": (rulesets.with_entry, ["name"]),
    "parameter": (rulesets.with_parameter, ["name", "text"]),
    "source": (rulesets.with_source, ["text"]),
}
CHANGE_SCHEMA = {
    "type": "object",
    "required": ["change"],
    "properties": {
        **dict.fromkeys(("change", "layer", "text", "name"), _TEXT),
        "act": _TEXT,
        "sites": {"type": "array"},
        "item": {"type": ["integer", "string"]},
        "head": {"type": "object"},
    },
    "allOf": [
        {"if": {"properties": {"change": {"const": name}}}, "then": {"required": keys}}
        for name, (_, keys) in _CHANGES.items()
    ],
}


def changed(work: Work, change: Json) -> Work:
    if change["change"] not in _CHANGES or change.get("act", ACTS[0]) not in ACTS:
        raise InputError("the studio knows no such change")
    return _CHANGES[change["change"]][0](work, change)


def sheet(problem: Problem, view: View, limits: Limits) -> Sheet:
    """Only a picture that runs logic waits for a worker."""
    has_logic = declared_styles(problem.composition).has_logic
    found: Sheet = paint(tasks.sheets, [(problem, view)], limits if has_logic else NO_LIMITS)[0]
    return found


def scene(work: Work, is_solving: bool, limits: Limits) -> Json:
    """Where the puzzle or its rules are wrong, it has an `error` and no `board`."""
    fields = {"forms": forms.forms(work), "sources": forms.sources(work), "json": compact_json(work.puzzle) + "\n"}
    fields |= {"shapes": list(BOARDS), "notice": work.notice}
    try:
        return fields | {"board": _board(work, is_solving, limits)}
    except (InputError, LimitError) as error:
        return fields | {"error": str(error)}


def _board(work: Work, is_solving: bool, limits: Limits) -> Json:
    problem = work.problem()
    board, sketches = problem.board, marks.read_marks(problem, work.marks)
    drawn = sheet(problem, marks.view_of(problem, sketches) if is_solving else View(), limits)
    ruled = set(drawn.cells) if any(mark.depth == GRID for mark in drawn.marks) else set()
    return {
        "title": genre_title(problem),
        "rules": instructions(problem),
        "rows": board.rows,
        "cols": board.cols,
        "shape": board.shape,
        "outline": board.outline(),
        "symmetries": board.symmetries() if board.rows else ["none"],
        "picture": picture(drawn),
        "unruled": [] if is_solving else spots("place", {*board.places()} - ruled, board),
        "jottings": marks.jottings(problem, sketches) if is_solving else [],
        "tools": tools.solving_tools(problem, marks.with_given(problem, sketches))
        if is_solving
        else tools.setting_tools(problem),
    }

"""A puzzle as a picture, a link or a foreign file."""

import base64

from gridrules.api.converting import converted
from gridrules.api.drawing import panels_of, picture_file
from gridrules.api.puzzle import Puzzle
from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.formats.registry import WRITTEN
from gridrules.studio.work import Work

_PICTURES = ("svg", "png")


def formats() -> list[Json]:
    return [{"name": name, "link": entry.field == "url"} for name, entry in WRITTEN.items()]


def exported(work: Work, name: str, limits: Limits) -> Json:
    """Each shows the puzzle's `solution`, if it has one and the format can."""
    puzzle = Puzzle(work.instance)
    if name in _PICTURES:
        content = picture_file(panels_of(puzzle, work.puzzle.get("solution")), f".{name}", limits)
        return {"base64": base64.b64encode(content.encode() if isinstance(content, str) else content).decode()}
    if name not in WRITTEN:
        raise InputError(f"there is no format {quote(name)}")
    try:
        text, notes = converted(puzzle, name, limits)
    except InputError as error:
        return {"refusal": str(error).removeprefix(f"{work.instance.origin}: ")}
    return {"text": text, "notes": notes}

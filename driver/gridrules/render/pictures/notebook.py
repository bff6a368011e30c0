"""How puzzles and results show in Jupyter."""

from gridrules.api.puzzle import Puzzle
from gridrules.api.results import CheckResult, CommonResult, CountResult, Result, SolveResult
from gridrules.base.errors import InputError
from gridrules.render.pictures.drawing import draw
from gridrules.render.pictures.picture import side_by_side
from gridrules.render.show.findings import verdict_of


def mime_bundle(subject: Puzzle | Result) -> dict[str, str]:
    """A result stands under its verdict. What cannot be drawn shows as text, with the reason."""
    text = {"text/plain": repr(subject)}
    drawable = isinstance(subject, Puzzle | SolveResult | CountResult | CommonResult | CheckResult)
    if not (drawable or hasattr(subject, "_picture")) or getattr(subject, "error", None):
        return text
    try:
        picture = draw(subject)
    except InputError as error:
        return {"text/plain": f"{subject!r}\nIt cannot be drawn: {error}"}
    if drawable and isinstance(subject, Result):
        picture = side_by_side([picture], [verdict_of(subject)])
    return text | {"image/svg+xml": picture.svg}

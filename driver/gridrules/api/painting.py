"""Paint panels: in a worker if a rule file's logic must run or a limit must hold, and otherwise here."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from gridrules.base.budget import Budget, Limits, limit_reached
from gridrules.base.errors import InputError, LimitError
from gridrules.render.views import Panel

if TYPE_CHECKING:
    from gridrules.render.svg.picture import Picture

NO_LIMITS = Limits()


def paint(task: Callable[..., Any], panels: Sequence[Panel], limits: Limits = NO_LIMITS, **options: Any) -> Any:
    """The value of one of the tasks of render/. A limit that is reached raises LimitError."""
    from gridrules.render.styles import declared_styles
    from gridrules.runtime.pool import run_one
    from gridrules.runtime.protocol import Job

    has_logic = [declared_styles(problem.composition).has_logic for problem, _ in panels]
    if not any(has_logic) and limits.timeout is None and limits.memory is None:
        return task(Budget(), panels, **options)
    outcome = run_one(Job(task, ([(problem.instance, view) for problem, view in panels],), options), limits)
    if outcome.error is not None:
        raise outcome.error
    if outcome.state != "done":
        origin = panels[0][0].instance.origin
        raise LimitError(f"{origin}: {limit_reached(outcome.state, outcome.note)}, so nothing is drawn")
    return outcome.value


def guarding(panels: Sequence[Panel], limits: Limits) -> Limits:
    """For a picture that only goes with a verdict: the limits hold where a user's own picture section runs."""
    files = (node.file for problem, _ in panels for node in problem.composition.nodes)
    return limits if any("picture" in file.sections and not file.bundled for file in files) else NO_LIMITS


def picture_of(panels: Sequence[Panel], limits: Limits = NO_LIMITS) -> "Picture":
    from gridrules.render import tasks

    picture: Picture = paint(tasks.picture, panels, limits)
    return picture


def texts_of(panels: Sequence[Panel], limits: Limits = NO_LIMITS) -> list[str]:
    from gridrules.render import tasks

    return list(paint(tasks.texts, panels, limits))


def mime_bundle(text: str, panels: Callable[[], Sequence[Panel]], caption: str = "") -> dict[str, str]:
    """How Jupyter shows a puzzle or a result. What cannot be drawn shows as text, with the reason."""
    from gridrules.render.svg.picture import side_by_side

    try:
        picture = picture_of(panels())
    except (InputError, LimitError) as error:
        return {"text/plain": f"{text}\nIt cannot be drawn: {error}"}
    return {"text/plain": text, "image/svg+xml": (side_by_side([picture], [caption]) if caption else picture).svg}

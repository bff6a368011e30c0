"""Painting as a worker runs it. Each painter is imported only to be used."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gridrules.base.budget import Budget
from gridrules.model.instance import Instance
from gridrules.model.validation import validate
from gridrules.render.marks import Sheet
from gridrules.render.sheets import sheet_of
from gridrules.render.views import Panel, View

if TYPE_CHECKING:
    from gridrules.render.svg.picture import Picture

# A problem does not travel to a worker, but its instance does.
Panels = Sequence[Panel | tuple[Instance, View]]


def sheets(budget: Budget, panels: Panels) -> list[Sheet]:
    return [sheet_of(validate(each) if isinstance(each, Instance) else each, view, budget) for each, view in panels]


def picture(budget: Budget, panels: Panels) -> "Picture":
    """The panels side by side, under their captions."""
    from gridrules.render.svg.painter import painted
    from gridrules.render.svg.picture import Picture, side_by_side

    titles = [str((each if isinstance(each, Instance) else each.instance).id) for each, _ in panels]
    pictures = [Picture(painted(sheet), title) for sheet, title in zip(sheets(budget, panels), titles, strict=True)]
    captions = [view.caption for _, view in panels]
    return side_by_side(pictures, captions) if len(panels) > 1 or captions[0] else pictures[0]


def picture_file(budget: Budget, panels: Panels, suffix: str) -> str | bytes:
    whole = picture(budget, panels)
    return whole.png() if suffix == ".png" else whole.svg


def texts(budget: Budget, panels: Panels) -> list[str]:
    from gridrules.render.terminal.painter import sheet_text

    return list(map(sheet_text, sheets(budget, panels)))

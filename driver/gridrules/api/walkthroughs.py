"""A solving path as one HTML page, with a picture for each step."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gridrules.analysis.steps.findings import Finding
from gridrules.analysis.steps.labels import LEVEL_NAMES
from gridrules.analysis.steps.picturing import Pictures, pictures
from gridrules.analysis.steps.telling import Step
from gridrules.api.painting import guarding, paint
from gridrules.base.budget import Limits
from gridrules.base.errors import printable
from gridrules.board.sites import Site
from gridrules.model.problem import Problem
from gridrules.render.instructions import genre_title, instructions
from gridrules.render.views import View


def page(
    problem: Problem,
    steps: tuple[Step, ...],
    start: tuple[Finding, ...],
    mistake: dict[str, Any] | None,
    verdict: str,
    limits: Limits,
) -> str:
    panels = [(problem, View())]
    wrong = [Site(*(round(2 * part) for part in mistake["at"]))] if mistake and "at" in mistake else []
    scenes = [step._scene for step in steps]
    drawn: Pictures = paint(pictures, panels, guarding(panels, limits), start=start, scenes=scenes, wrong=wrong)
    levels = [(step.level, LEVEL_NAMES[step.level - 1]) for step in steps]
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("walkthrough.html").render(
        title=printable(genre_title(problem)),
        name=printable(str(problem.instance.id)),
        verdict=verdict,
        rules=list(map(printable, instructions(problem))),
        mistake=mistake,
        drawn=drawn,
        steps=list(zip(levels, scenes, drawn.steps, strict=True)),
        trials=[(number, *level) for number, level in enumerate(levels, 1) if level[0] > 1],
    )

"""A solver's marks. The page holds them as a list of `[layer, arguments, holds]`, and never looks inside."""

from dataclasses import replace

from gridrules.base.errors import InputError, quote
from gridrules.base.json_text import Json
from gridrules.kinds.editing.sketches import Sketch, Sketcher, sketcher_for
from gridrules.model.problem import Problem
from gridrules.render.views import View
from gridrules.studio.boards import read_edit, require_among
from gridrules.studio.work import Work

Sketches = dict[str, Sketch]


def sketcher_of(problem: Problem, name: str) -> Sketcher:
    if name not in problem.answers:
        raise InputError(f"there is no answer layer {quote(name)}")
    return sketcher_for(problem.answers[name], problem.board)


def read_marks(problem: Problem, marks: Json) -> Sketches:
    sketches: Sketches = {name: {} for name in problem.answers}
    for mark in marks:
        match mark:
            case [str(name), list(args), bool(holds)] if all(type(term) in (int, str) for term in args):
                # The rule file may have been edited since.
                if name in sketches and len(args) in problem.kind(name).shapes:
                    sketches[name][tuple(args)] = holds
            case _:
                raise InputError(f"{quote(mark)} is no mark")
    return sketches


def written(sketches: Sketches) -> Json:
    return [[name, list(args), holds] for name, sketch in sketches.items() for args, holds in sketch.items()]


def with_given(problem: Problem, sketches: Sketches) -> Sketches:
    given = {name: sketcher_of(problem, name).of(entries) for name, entries in problem.given.items()}
    return {name: sketch | given.get(name, {}) for name, sketch in sketches.items()}


def marked(work: Work, change: Json) -> Work:
    problem, name = work.problem(), change["layer"]
    sketcher, sketches, edit = (
        sketcher_of(problem, name),
        read_marks(problem, work.marks),
        read_edit(change, problem.board),
    )
    require_among(edit, [*sketcher.editor.targets(), *sketcher.between()])
    fixed = set(map(sketcher.kind.key, sketcher.of(problem.given.get(name, {}))))
    sketch = sketcher.applied(sketches[name], edit)
    sketches[name] = {args: holds for args, holds in sketch.items() if sketcher.kind.key(args) not in fixed}
    return replace(work, marks=written(sketches))


def view_of(problem: Problem, sketches: Sketches) -> View:
    return View({name: sketcher_of(problem, name).entries(own) for name, own in with_given(problem, sketches).items()})


def jottings(problem: Problem, sketches: Sketches) -> list[Json]:
    return [each._asdict() for name, own in sketches.items() for each in sketcher_of(problem, name).jottings(own)]

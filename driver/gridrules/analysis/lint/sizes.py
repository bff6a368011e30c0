"""Which lines of the rule files ground largest."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from gridrules.base.budget import Budget
from gridrules.compose.plan import Mode
from gridrules.engine.session import Session
from gridrules.link.measures import SIZE
from gridrules.link.sink import Origin
from gridrules.model.instance import Instance
from gridrules.model.validation import validate


@dataclass(frozen=True)
class GroundSize:
    """`size` counts a line's ground instances and the elements of their aggregates."""

    puzzle: str
    path: str
    line: int
    size: int
    share: float
    text: str


def ground_sizes(budget: Budget, instance: Instance, top: int) -> list[GroundSize]:
    problem = validate(instance)
    # The measuring program would show a mistake twice, and in its own terms.
    live = set(Session(problem, budget, Mode(lazy=True)).program.origins)
    session = Session(problem, budget, Mode(lazy=True, measuring=True))
    lines = zip(session.program.text.splitlines(), session.program.origins, strict=True)
    heads = {text.partition("(")[0]: origin for text, origin in lines}
    sizes: Counter[Any] = Counter()
    for name, origin in heads.items():
        if name.startswith(SIZE) and origin in live:
            sizes[origin] += sum(1 for _ in session.control.symbolic_atoms.by_signature(name, 2))
    return [
        _ground_size(str(instance.id), origin, size, sizes.total()) for origin, size in sizes.most_common(top) if size
    ]


def _ground_size(puzzle: str, origin: Origin, size: int, total: int) -> GroundSize:
    path, line = origin.file.source.locate(origin.line)
    text = origin.file.text.split("\n")[origin.line - 1].strip()
    return GroundSize(puzzle, path, line, size, round(size / total, 3), text)

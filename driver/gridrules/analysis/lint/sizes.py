"""Which lines of the rule files ground largest."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from gridrules.base.budget import Budget
from gridrules.compose.plan import Mode
from gridrules.engine.session import Session
from gridrules.link.measures import SIZE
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
        GroundSize(
            str(instance.id),
            file.path,
            line,
            size,
            round(size / sizes.total(), 3),
            file.text.split("\n")[line - 1].strip(),
        )
        for (file, line), size in sizes.most_common(top)
        if size
    ]

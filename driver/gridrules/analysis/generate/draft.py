"""A puzzle with all its clues, before any is taken away."""

from dataclasses import dataclass
from typing import NamedTuple

from gridrules.analysis.generate.sampler import Sample, Sampler
from gridrules.model.problem import Layers, Problem


class Source(NamedTuple):
    """What it takes to draw a part of a draft again."""

    sampler: Sampler
    sample: Sample
    pinned: list[int]


@dataclass(frozen=True)
class Draft:
    """`distance` is 0 for a puzzle that has no solution but this one."""

    problem: Problem
    solution: Layers
    distance: float
    source: Source | None = None

"""A rule that a solution breaks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Violation:
    rule: str
    sentence: str
    cells: tuple[tuple[int, int], ...]

"""Connected groups."""

from collections.abc import Iterable, Sequence
from typing import Any


def components(nodes: Iterable[int], edges: Iterable[Sequence[Any]]) -> list[list[int]]:
    """The connected groups, each in reading order. Every solve decodes through this, so it spares networkx's import."""
    near: dict[Any, list[Any]] = {node: [] for node in sorted(nodes)}
    for first, second in edges:
        near[first].append(second)
        near[second].append(first)
    groups, seen = [], set()
    for start in near:
        if start not in seen:
            seen.add(start)
            group = [start]
            for node in group:
                fresh = set(near[node]) - seen
                seen |= fresh
                group += fresh
            groups.append(sorted(group))
    return groups

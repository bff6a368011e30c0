"""Connected groups."""

from collections.abc import Hashable, Iterable
from typing import Any, TypeVar

Vertex = TypeVar("Vertex", bound=Hashable)


def components(nodes: Iterable[Vertex], edges: Iterable[tuple[Vertex, Vertex]]) -> list[list[Vertex]]:
    """The connected groups, each sorted. Every solve decodes through this, so it spares networkx's import."""
    near: dict[Any, list[Any]] = {node: [] for node in nodes}
    for first, second in edges:
        near[first].append(second)
        near[second].append(first)
    groups, seen = [], set()
    for start in sorted(near):
        if start not in seen:
            seen.add(start)
            group = [start]
            for node in group:
                fresh = set(near[node]) - seen
                seen |= fresh
                group += fresh
            groups.append(sorted(group))
    return groups

"""Sets of subsets. A subset has a bit for each member, and a family has a bit for each subset."""

from collections.abc import Iterable

Family = int


def indices(bits: int) -> tuple[int, ...]:
    return tuple(index for index, bit in enumerate(reversed(f"{bits:b}")) if bit == "1")


def between(least: int, most: int) -> Family:
    """The subsets that hold all of `least` and nothing outside `most`."""
    family = 1 << least
    for index in indices(most & ~least):
        family |= family << (1 << index)
    return family


def subsets_of(most: int) -> tuple[int, ...]:
    return indices(between(0, most))


def largest_first(family: Family) -> list[int]:
    return sorted(indices(family), key=int.bit_count, reverse=True)


def listed(subsets: Iterable[int]) -> tuple[tuple[int, ...], ...]:
    """Each subset as its indices, the smallest first."""
    return tuple(sorted(map(indices, subsets), key=lambda members: (len(members), members)))

"""Private atoms that only repeat a mark or a count. They stand for what they repeat, so no reasoning hides in them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from gridrules.analysis.steps.grounding import GroundRule


class Copy(NamedTuple):
    """The atom equals `original` while the `conditions` hold, which are rules' switches."""

    original: int
    conditions: tuple[int, ...] = ()


def copies_of(rules: Sequence[GroundRule], marks: Collection[int], switches: Collection[int]) -> dict[int, Copy]:
    defining: dict[int, list[GroundRule]] = {}
    for rule in rules:
        for head in rule.heads:
            defining.setdefault(head, []).append(rule)
    alternatives = {atom: found for atom, own in defining.items() if (found := _alternatives(own))}
    on = {*switches, *(atom for atom, found in alternatives.items() if not found.isdisjoint(switches))}
    copies: dict[int, Copy] = {}
    # A copy of a layer has its own "this cell is filled", and another copy may be tied to that.
    while more := _defined_alike(alternatives, marks, copies) | _tied(rules, marks, on, copies):
        copies |= more
    return copies | _equal_sums(defining, marks, copies)


def _equal_sums(
    defining: Mapping[int, Sequence[GroundRule]], marks: Collection[int], copies: Mapping[int, Copy]
) -> dict[int, Copy]:
    """Two statements that count the same thing know of each other."""
    first: dict[object, int] = {}
    found = {}
    for atom, (rule, *others) in defining.items():
        if rule.weights and not (others or rule.choice or len(rule.heads) > 1 or atom in marks or atom in copies):
            same = first.setdefault((rule.need, *sorted(zip(rule.body, rule.weights, strict=True))), atom)
            if same != atom:
                found[atom] = Copy(same)
    return found


def _alternatives(rules: Sequence[GroundRule]) -> frozenset[int]:
    """The atoms of which an atom is just the disjunction, if it is."""
    for rule in rules:
        if rule.choice or rule.weights or len(rule.heads) > 1 or len(rule.body) != 1 or rule.body[0] < 0:
            return frozenset()
    return frozenset(rule.body[0] for rule in rules)


def _defined_alike(
    alternatives: Mapping[int, frozenset[int]], marks: Collection[int], copies: Mapping[int, Copy]
) -> dict[int, Copy]:
    known = {atoms: mark for mark, atoms in alternatives.items() if mark in marks and len(atoms) > 1}
    found = {}
    for atom, atoms in alternatives.items():
        if atom not in marks and atom not in copies:
            parts = [copies.get(each, Copy(each)) for each in atoms]
            same = frozenset(part.original for part in parts)
            mark = min(same) if len(same) == 1 else known.get(same, 0)
            if mark in marks:
                found[atom] = Copy(mark, tuple(sorted({each for part in parts for each in part.conditions})))
    return found


def _tied(
    rules: Sequence[GroundRule], marks: Collection[int], on: Collection[int], copies: Mapping[int, Copy]
) -> dict[int, Copy]:
    implications: dict[tuple[int, int], list[int]] = {}
    for rule in rules:
        if not (rule.heads or rule.weights):
            pair = sorted(literal for literal in rule.body if literal not in on)
            if len(pair) == 2 and pair[0] < 0 < pair[1]:
                implications[pair[1], -pair[0]] = [literal for literal in rule.body if literal in on]
    found = {}
    for (atom, other), conditions in implications.items():
        mark, further = copies.get(other, Copy(other))
        if (other, atom) in implications and mark in marks and atom not in marks and atom not in copies:
            found[atom] = Copy(mark, tuple(sorted({*conditions, *implications[other, atom], *further})))
    return found

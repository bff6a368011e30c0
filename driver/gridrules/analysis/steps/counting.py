"""What counting shows and no single constraint does: where N things must go into N boxes, no box stays empty."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from gridrules.analysis.steps.constraints import Constraint
from gridrules.analysis.steps.knowledge import Knowledge


def counted_constraints(knowledge: Knowledge) -> list[Constraint]:
    in_force = [each for each in knowledge.network.constraints if each.is_live and not (each.left and each.gate)]
    values = {atom for slot in knowledge.grounding.slots for atom in slot}
    demands = [each for each in in_force if len(each.open) > 1 and values.issuperset(each.open)]
    return list(_filled_slots(knowledge, demands)) or list(_reached_limits(knowledge, demands))


def _filled_slots(knowledge: Knowledge, demands: Sequence[Constraint]) -> Iterator[Constraint]:
    """A row that needs as many values as it has cells leaves none of them empty."""
    slots = knowledge.grounding.slots
    slot_of = {atom: number for number, slot in enumerate(slots) for atom in slot}
    sharing: dict[frozenset[int], list[Constraint]] = {}
    for demand in demands:
        sharing.setdefault(frozenset(slot_of[atom] for atom in demand.open), []).append(demand)
    done: set[int] = set()
    for numbers, candidates in sharing.items():
        counted: set[int] = set()
        apart = []
        for demand in candidates:
            if counted.isdisjoint(demand.open):
                counted.update(demand.open)
                apart.append(demand)
        if sum(map(_least, apart)) == len(numbers) > 1 and len(counted) > len(numbers):
            unless = _unless(knowledge, apart)
            for number in sorted(numbers - done):
                yield Constraint(0, [*unless, *slots[number]])
                if note := knowledge.grounding.note_of.get(slots[number][0]):
                    yield Constraint(0, [*unless, note])
            done |= numbers


def _reached_limits(knowledge: Knowledge, demands: Sequence[Constraint]) -> Iterator[Constraint]:
    """Where the board needs as many pieces as there are sorts, and no sort may repeat, each sort is there."""
    uses = Counter(atom for demand in demands for atom in demand.open)
    marks = list(uses)
    if not marks:
        return
    lanes = knowledge.supposing([-mark for mark in marks])
    lanes.propagate()
    lanes.release()
    lanes.discard()
    exact, free, boxes = {frozenset(demand.open) for demand in demands}, set(marks), []
    for limit in knowledge.network.constraints:
        if limit.is_live and limit.weights and sum(limit.weights) - limit.need < 2 * min(limit.weights):
            # The marks that the limit counts, and that indeed rule each other out.
            masks = {lanes.true[-literal] for literal in limit.literals} - {0}
            if all(mask.bit_count() == 1 for mask in masks) and len(masks) > 1:
                box, every = frozenset(marks[mask.bit_length() - 1] for mask in masks), sum(masks)
                is_box = all((lanes.true[mark] | lanes.true[-mark]) & every == every for mark in box)
                if is_box and box <= free and box not in exact:
                    free -= box
                    boxes.append(box)
    if -(-sum(map(_least, demands)) // max(uses.values())) == len(boxes) + len(free):
        unless = _unless(knowledge, [*demands, *lanes.constraints_used()])
        for atoms in (*map(sorted, boxes), *([atom] for atom in sorted(free))):
            yield Constraint(0, [*unless, *atoms])


def _least(constraint: Constraint) -> int:
    """How many of its open literals must hold, at least."""
    if constraint.left is None:
        return 1
    return -((constraint.slack - sum(constraint.left)) // max(constraint.left))


def _unless(knowledge: Knowledge, constraints: Iterable[Constraint]) -> list[int]:
    """The literals by which a new clause owes its force to what has put these constraints in force."""
    return [-cause for cause in knowledge.settled_in(constraints)]

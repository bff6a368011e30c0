"""What twists know of the board, and how far a true number can go."""

from collections.abc import Callable, Iterator

from gridrules.base.errors import InputError
from gridrules.base.limits import MAX_NUMBER
from gridrules.base.names import constant
from gridrules.board.board import Board
from gridrules.board.sites import Site, position_name
from gridrules.compose.nodes import Layer, Shared, layers_of
from gridrules.compose.twists import Twist
from gridrules.kinds.offers import Fact
from gridrules.kinds.terms import string_term
from gridrules.link.program import Program
from gridrules.link.sink import Ref
from gridrules.link.twists import clue_term
from gridrules.model.problem import Problem

_SPARE = 8


def _usual_reach(problem: Problem, twist: Twist, greatest_digit: int) -> int:
    """No count or sum of what is on the board goes beyond this, and nor does a sum of the other clues."""
    if len(twist.givens) == len(twist.layers):
        return greatest_digit
    twisted = {layer.name for layer in twist.layers}
    others = (token for name, entries in problem.clues.items() if name not in twisted for token in entries.values())
    total = sum(abs(token) for token in others if isinstance(token, int))
    return max(problem.board.rows * problem.board.cols * max(greatest_digit, 2), total) + _SPARE


def _stated_reach(problem: Problem, twist: Twist) -> int | None:
    values = (value for setting, value in problem.values.items() if setting is twist.nodes[0].sources.get("most"))
    stated = next((value for value in values if isinstance(value, int)), None)
    highs = [layer.limits[1] for layer in twist.layers]
    if stated is None and max(highs) < MAX_NUMBER and min(layer.limits[0] for layer in twist.layers) > -MAX_NUMBER:
        return max(map(abs, (*highs, *(layer.limits[0] for layer in twist.layers))))
    for node in problem.composition.nodes if stated is None else ():
        unbounded = {name for own in node.file.header.unbounded for name in layers_of(node.clues.get(own, Shared(own)))}
        for layer in twist.layers:
            if layer.name in unbounded:
                cause = f"the numbers of '{layer.name}' can be very large, so tell the greatest true one as `most`"
                raise InputError(f"twists: entry {twist.number + 1}: {cause}")
    return stated


def _site_term(site: Site, board: Board) -> str:
    """A site as `&draw` names it."""
    if site.is_centre:
        return str(site.id)
    cells = board.beside(site)
    return f"edge({cells[0].id},{cells[1].id})" if cells else f"post({site.id})"


def _places(problem: Problem, layer: Layer, is_given: bool) -> Iterator[Fact]:
    kind, board = layer.kind, problem.board
    for slot in {*kind.slots(board), *problem.clues.get(layer.name, ())}:
        clue, sites = clue_term(layer, kind.support.key_of(slot, board)), kind.sites(slot)
        # The true number of a given digit is in its cell already.
        if sites and not is_given:
            called = f"{kind.side} {kind.describe(slot, board)}" if kind.side else position_name(sites[0].position)
            yield "site", (clue, _site_term(sites[0], board), string_term(called))
        if isinstance(slot, Site):
            if slot in board:
                yield "in_cell", (clue, slot.id)
            for line, place, side in (("row", slot.y, board.rows), ("col", slot.x, board.cols)):
                if place % 2 == 0 and 1 <= place // 2 <= side:
                    yield "in_line", (clue, f"{line}({place // 2})")


def twist_facts(problem: Problem, program: Program, greatest_digit: Callable[[], int] | None) -> Iterator[str]:
    """`greatest_digit` is asked only if it matters. Without it, no number is possible."""
    for twist in problem.composition.twists:
        facts: list[Fact] = []
        for layer in twist.layers:
            name = constant(layer.name)
            facts += [("form", (name, str(layer.kind.value.number_form))), ("allowed", (name, *layer.limits))]
            facts += sorted(_places(problem, layer, layer.name in twist.givens.values()))
        own = twist.nodes[0].file.name
        facts += [
            ("shared", (constant(name),)) for name, layer in problem.composition.layers.items() if layer.rule != own
        ]
        if greatest_digit and (twist.predicate("reach"), 1) in program.reads:
            reach = _stated_reach(problem, twist)
            facts.append(("reach", (_usual_reach(problem, twist, greatest_digit()) if reach is None else reach,)))
        read = (Ref(twist.predicate(name), tuple(map(str, args))) for name, args in facts)
        yield " ".join(f"{atom}." for atom in read if atom.signature in program.reads)

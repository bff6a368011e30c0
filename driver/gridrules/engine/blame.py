"""The cells that a broken constraint speaks of. A value counts by its sort: the number 5005 is no cell."""

from collections.abc import Iterable, Iterator

from gridrules.board.board import Board
from gridrules.board.sites import Site, cell_of, vertex_of
from gridrules.compose.columns import CELL_SORTS, ID_SORTS, SITE, VERTEX_SORTS, Built, Sorts
from gridrules.compose.nodes import Unit
from gridrules.compose.sorts import matches, sorts_of
from gridrules.language.terms import Function, Tree, Variable, read_terms
from gridrules.link.faults import FAULT, Witness
from gridrules.link.program import Program
from gridrules.model.problem import Problem

_LINES = ("row", "col")


def blamed_cells(problem: Problem, program: Program, atoms: Iterable[str]) -> dict[Unit | None, set[Site]]:
    """The cells at fault by unit, from the printed fault and blame atoms of a model."""
    found: dict[Unit | None, set[Site]] = {}
    known: dict[tuple[str, int], list[Sorts]] = {}
    # Many faults name the same row.
    named: dict[tuple[Unit | None, Tree, Sorts], None] = {}
    for text in atoms:
        (atom,), _ = read_terms(text, Variable)
        assert isinstance(atom, Function)
        index, values = atom.args[0], atom.args[-1]
        assert isinstance(index, int) and isinstance(values, Function)
        if atom.name == FAULT:
            fault = program.faults[index]
            witness, shape = fault.witness, fault.shape
        else:
            fault = program.faults[program.blames[index].fault]
            witness, shape = program.blames[index].witness, ("cell",)
        if (atom.name, index) not in known:
            known[atom.name, index] = _sorts(problem, witness) if witness else [frozenset({sort}) for sort in shape]
        found.setdefault(fault.unit, set())
        for value, sorts in zip(values.args, known[atom.name, index], strict=False):
            named[fault.unit, value, sorts] = None
    for unit, value, sorts in named:
        found[unit].update(cell for cell in _cells(value, sorts, problem.board) if cell in problem.board)
    return found


def _sorts(problem: Problem, witness: Witness) -> list[Sorts]:
    part = sorts_of(problem.composition).of(witness.node, witness.statement)
    return [part.known_as(part.clause.variable(name, witness.condition)) for name in witness.names]


def _cells(whole: Tree, held: Sorts, board: Board) -> Iterator[Site]:
    for value, sorts in matches(whole, held):
        if isinstance(value, Function) and value.name in _LINES and _is_line(value, sorts):
            axis = _LINES.index(value.name)
            yield from (cell for cell in board.places() if cell.position[axis] == value.args[0])
        elif isinstance(value, int) and (sorts & CELL_SORTS or sorts & ID_SORTS == {SITE}):
            yield cell_of(value)
        elif isinstance(value, int) and sorts & VERTEX_SORTS:
            yield from board.cells_at(vertex_of(value))


def _is_line(value: Function, sorts: Sorts) -> bool:
    return len(value.args) == 1 and any(isinstance(sort, Built) and sort.name == value.name for sort in sorts)

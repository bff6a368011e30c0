"""An instance's board, parameters, clues and `given` as facts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from gridrules.base.errors import InputError
from gridrules.board.sites import cell_at
from gridrules.compose.nodes import Layer
from gridrules.kinds.data import Args, Pins
from gridrules.language.bundled import attachment
from gridrules.link.bridges import bridged_facts, seen_through
from gridrules.link.program import Program
from gridrules.link.resolver import given_predicate
from gridrules.link.scopes import AREA, BOX
from gridrules.model.problem import Layers, Problem


@lru_cache(maxsize=2**15)
def atom_text(predicate: str, args: Args) -> str:
    return f"{predicate}({','.join(map(str, args))})" if args else predicate


def _line(predicate: str, atoms: Iterable[Args], program: Program) -> str:
    return " ".join([atom_text(predicate, args) + "." for args in atoms if (predicate, len(args)) in program.reads])


def layer_facts(problem: Problem, layers: Layers, program: Program) -> Iterator[str]:
    for name, entries in layers.items():
        predicate = problem.composition.layers[name].predicate
        yield _line(predicate, problem.kind(name).facts(entries, problem.board), program)


def pin_atoms(layer: Layer, pins: Pins) -> Iterator[tuple[str, tuple[Args, ...]]]:
    """The predicates and atoms by which `given` fixes entries."""
    for sort, atoms in (("given", pins.true), ("barred", pins.false), ("closed", pins.closed)):
        yield given_predicate(sort, layer), atoms


def instance_facts(problem: Problem, program: Program) -> Iterator[str]:
    board = problem.board
    yield " ".join(f"{AREA}({cell_at(row, 1).id}..{cell_at(row, board.cols).id})." for row in range(1, board.rows + 1))
    yield _line(BOX, [(1, 1, board.rows, board.cols)] if board.rows else [], program)
    for setting, value in problem.values.items():
        yield _line(setting.predicate, setting.kinds[0].facts(value), program)
    yield from layer_facts(problem, problem.clues, program)
    for name, entries in problem.given.items():
        layer = problem.composition.layers[name]
        pins = Pins.of_all([layer.kind.pins(slot, token, board) for slot, token in entries.items()])
        yield from (_line(predicate, atoms, program) for predicate, atoms in pin_atoms(layer, pins))


def form_statements(problem: Problem) -> list[str]:
    """What keeps each answer a layer of its kind when rules are left out."""
    statements = [attachment("kinds/well-formed")]
    for layer in problem.composition.with_role("answer").values():
        statements += seen_through(layer, layer.kind.form_bridges())
        statements.append(bridged_facts(layer, layer.kind.form_facts(problem.board)))
    return statements


def require_read(problem: Problem, program: Program) -> None:
    """Refuse clues that are declared, but that no constraint or choice depends on."""
    for name in sorted(problem.clues.keys() - {"blocks"}):
        layer = problem.composition.layers[name]
        is_read = any((layer.predicate, arity) in program.reads for arity in layer.kind.shapes)
        if not (is_read or layer.kind.is_decoration):
            raise InputError(f"clues: {name}: '{layer.rule}' declares this layer, but no rule reads it")

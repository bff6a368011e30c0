"""An instance's board, parameters, clues and `given` as facts."""

from collections.abc import Iterable, Iterator

from gridrules.base.errors import InputError
from gridrules.board.board import cell_at
from gridrules.kinds.base import Args, DataKind
from gridrules.link.program import Program
from gridrules.link.resolver import given_predicate
from gridrules.link.scopes import AREA, BOX
from gridrules.model.problem import Layers, Problem


def atom_text(predicate: str, args: Args) -> str:
    return f"{predicate}({','.join(map(str, args))})" if args else predicate


def _line(predicate: str, atoms: Iterable[Args], program: Program) -> str:
    read = (args for args in atoms if (predicate, len(args)) in program.reads)
    return " ".join(atom_text(predicate, args) + "." for args in read)


def layer_facts(problem: Problem, layers: Layers, program: Program) -> Iterator[str]:
    for name, entries in layers.items():
        predicate = problem.composition.layers[name].predicate
        yield _line(predicate, problem.kind(name).facts(entries, problem.board), program)


def instance_facts(problem: Problem, program: Program) -> Iterator[str]:
    board = problem.board
    yield " ".join(f"{AREA}({cell_at(row, 1)}..{cell_at(row, board.cols)})." for row in range(1, board.rows + 1))
    yield _line(BOX, [(1, 1, board.rows, board.cols)] * bool(board.rows), program)
    for setting, entries in problem.values.items():
        kind = setting.kinds[0]
        assert isinstance(kind, DataKind)
        yield _line(setting.predicate, kind.facts(entries, board), program)
    yield from layer_facts(problem, problem.clues, program)
    for name, entries in problem.given.items():
        layer, answer = problem.composition.layers[name], problem.answers[name]
        pins = [answer.pins(slot, token, board) for slot, token in entries.items()]
        yield _line(given_predicate("given", layer), (args for each in pins for args in each.true), program)
        yield _line(given_predicate("barred", layer), (args for each in pins for args in each.false), program)


def require_read(problem: Problem, program: Program) -> None:
    """Refuse clues that are declared, but that no constraint or choice depends on."""
    for name in sorted(problem.clues.keys() - {"blocks"}):
        layer = problem.composition.layers[name]
        if not any((layer.predicate, arity) in program.reads for arity in layer.kind.shapes):
            raise InputError(f"clues: {name}: '{layer.rule}' declares this layer, but no rule reads it")

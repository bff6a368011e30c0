"""Infer what each variable of a composition holds: cells, vertices, outside positions, lines, symbols or numbers.

Sorts flow from the board and the declarations through bodies into heads, until nothing changes. The sets may be too
large, never too small. Solving on a flat board does not need any of this, and does not import it.
"""

from collections.abc import Iterator
from functools import lru_cache

from gridrules.compose.columns import ANY, ID_SORTS, NUMBER, Built, Column, Columns, Part, Slot, Sort, Sorts, has_id
from gridrules.compose.composition import Composition
from gridrules.compose.nodes import Node
from gridrules.language.clauses import Argument, clause_of
from gridrules.language.model import Statement, Use
from gridrules.language.terms import POOL, Function, Operation, Tree, Variable, alternatives, subterms

# These pick among their operands or count them, and so do not compute with them.
_PICKING = (POOL, "#min", "#max")
_NOT_ARITHMETIC = (*_PICKING, "#count")
# A rule may nest terms without end, as in `p(f(X)) :- p(X)`.
_DEEPEST = 3
_NOTHING: Sorts = frozenset()


def _shallow(sorts: Sorts, depth: int) -> Sorts:
    """The same values as one term for each function, with all below the depth unknown."""
    kept: set[Sort] = set()
    functions: dict[tuple[str, int], list[Built]] = {}
    for sort in sorts:
        if not isinstance(sort, Built) or not sort.args:
            kept.add(sort)
        elif depth:
            functions.setdefault((sort.name, len(sort.args)), []).append(sort)
        else:
            kept.add(ANY)
    for (name, _), alike in functions.items():
        columns = zip(*(sort.args for sort in alike), strict=True)
        kept.add(Built(name, tuple(_shallow(_NOTHING.union(*column), depth - 1) for column in columns)))
    return frozenset(kept)


def matches(tree: Tree, sorts: Sorts) -> Iterator[tuple[Tree, Sorts]]:
    """The parts of a pattern, each with what it meets where the whole meets the sorts."""
    for pattern in alternatives(tree):
        yield pattern, sorts
        if isinstance(pattern, Function):
            shape = pattern.name, len(pattern.args)
            alike = [sort for sort in sorts if isinstance(sort, Built) and (sort.name, len(sort.args)) == shape]
            for index, argument in enumerate(pattern.args):
                yield from matches(argument, (sorts & {ANY}).union(*(sort.args[index] for sort in alike)))


def _solved_for(tree: Tree, sorts: Sorts) -> Iterator[tuple[Variable, Sorts]]:
    for pattern, met in matches(tree, sorts):
        if isinstance(pattern, Variable):
            yield pattern, met


class PartSorts:
    """The variables of one statement or use."""

    def __init__(self, inference: "Inference", part: Part) -> None:
        self.inference, self.part, self.clause = inference, part, clause_of(part.text)
        self._sorts: dict[Variable, Sorts] = {}

    def column(self, argument: Argument) -> Column:
        return self.inference.columns.of(self.part.node, argument.signature, argument.position)

    def held(self, argument: Argument) -> Sorts:
        return self.inference.held(self.column(argument))

    def bind(self) -> None:
        """Give each variable its sorts by what the predicates hold so far."""
        found: dict[Variable, Sorts] = {}
        declared: dict[Variable, Sorts] = {}
        for argument in self.clause.reads:
            held = self.held(argument)
            # What the board or a declaration says is exact, and needs no second opinion.
            target = found if self.column(argument).slots or ANY in held else declared
            for variable, sorts in _solved_for(argument.tree, held):
                if variable.scope == argument.binds:
                    target[variable] = target.get(variable, _NOTHING) | sorts
        self._sorts = found | declared
        self._assign(set(self._sorts))

    def _assign(self, bound: set[Variable]) -> None:
        equations = [each for each in self.clause.comparisons if each.operator == "="]
        # Each round carries the sorts one equation further.
        for _ in equations:
            for left, _, right, scope in equations:
                for pattern, value in ((left, right), (right, left)):
                    for variable, sorts in _solved_for(pattern, self.of(value)):
                        if variable.scope == scope and variable not in bound:
                            self._sorts[variable] = _shallow(self._sorts.get(variable, _NOTHING) | sorts, _DEEPEST)
        # Clingo also solves `p(X+1)` for X.
        for argument in self.clause.reads:
            for tree in subterms(argument.tree):
                if isinstance(tree, Variable) and tree.scope == argument.binds and tree not in self._sorts:
                    self._sorts[tree] = self.held(argument) & ID_SORTS | {NUMBER}

    def of(self, tree: Tree) -> Sorts:
        if isinstance(tree, int):
            return frozenset({tree})
        if isinstance(tree, Variable):
            return self._sorts.get(tree, _NOTHING)
        if isinstance(tree, Function):
            return frozenset({Built(tree.name, tuple(map(self.of, tree.args)))})
        if tree.operator in _PICKING:
            return _NOTHING.union(*map(self.of, tree.operands))
        if tree.operator.startswith("#"):
            return frozenset({NUMBER})
        variables = [each for each in subterms(tree) if isinstance(each, Variable)]
        if not all(map(self.of, variables)):
            return _NOTHING
        if self._ids_in(tree) == 1:
            return frozenset(sort for each in variables for sort in self.of(each) & ID_SORTS)
        if tree.operator == "..":
            return frozenset({self.part, *(end for end in tree.operands if isinstance(end, int))})
        # `-north` is a constant.
        return frozenset({ANY if any(isinstance(each, Function) for each in tree.operands) else self.part})

    def _ids_in(self, tree: Tree) -> int:
        """How many ids a sum holds on balance: `A+1` and `2*B-A` are ids again, and `B-A` is not."""
        if not isinstance(tree, Operation) or tree.operator in _NOT_ARITHMETIC:
            return int(has_id(self.of(tree)))
        counts = [self._ids_in(operand) for operand in tree.operands] or [0]
        first, last = counts[0], counts[-1]
        if tree.operator == "+":
            return first + last
        if tree.operator == "-":
            return first - last if len(tree.operands) == 2 else -first
        if tree.operator == "*" and isinstance(factor := tree.operands[0], int):
            return factor * last
        return last if tree.operator == ".." else 0

    def meetings(self) -> Iterator[tuple[Tree, Sorts, bool]]:
        """Each term that has to equal something, the sorts of that, and whether a declaration fixes them as ids."""
        for argument in (*self.clause.reads, *self.clause.heads):
            column = self.column(argument)
            if column.declared or argument not in self.clause.heads:
                for tree, sorts in matches(argument.tree, self.held(argument)):
                    yield tree, sorts, has_id(column.declared)
        for left, operator, right, _ in self.clause.comparisons:
            for pattern, value in ((left, right), (right, left)) if operator in ("=", "!=") else ():
                for tree, sorts in matches(pattern, self.of(value)):
                    yield tree, sorts, False

    def known_as(self, variable: Variable) -> Sorts:
        """The variable's sorts. One that was computed is what the statement takes it for."""
        sorts = self.of(variable)
        if any(isinstance(sort, Part) for sort in sorts):
            return sorts.union(*(met & ID_SORTS for tree, met, _ in self.meetings() if tree == variable))
        return sorts

    def computing(self) -> Iterator[Part]:
        """This part if it does arithmetic on an id, and the parts that compute a number which it takes for one."""
        ids: set[Tree] = set()
        computed: dict[Tree, list[Part]] = {}
        for tree, sorts, declared in self.meetings():
            makers = [sort for sort in sorts if isinstance(sort, Part)]
            computed.setdefault(tree, []).extend(makers)
            if declared or (has_id(sorts) and not makers):
                ids.add(tree)
        for tree in ids:
            yield from computed[tree]
            yield from (sort for sort in self.of(tree) if isinstance(sort, Part))
        for tree in (tree for whole in self.clause.trees() for tree in subterms(whole)):
            operands = tree.operands if isinstance(tree, Operation) and tree.operator not in _NOT_ARITHMETIC else ()
            if any(has_id(self.of(operand)) for operand in operands):
                yield self.part


class Inference:
    def __init__(self, composition: Composition) -> None:
        self.columns = Columns(composition)
        self._slots: dict[Slot, Sorts] = {}
        self.parts = {node: [PartSorts(self, part) for part in _parts(node)] for node in composition.nodes}
        self._spread([part for parts in self.parts.values() for part in parts])

    def held(self, column: Column) -> Sorts:
        return column.declared.union(*(self._slots.get(slot, _NOTHING) for slot in column.slots))

    def _spread(self, parts: list[PartSorts]) -> None:
        readers: dict[Slot, list[PartSorts]] = {}
        for part in parts:
            for slot in (slot for argument in part.clause.reads for slot in part.column(argument).slots):
                readers.setdefault(slot, []).append(part)
        waiting = dict.fromkeys(parts)
        while waiting:
            part = next(iter(waiting))
            del waiting[part]
            part.bind()
            for head in part.clause.heads:
                slot = part.part.node, head.signature, head.position
                before = self._slots.get(slot, _NOTHING)
                self._slots[slot] = _shallow(before | part.of(head.tree), _DEEPEST)
                if self._slots[slot] != before:
                    waiting.update(dict.fromkeys(readers.get(slot, ())))

    def of(self, node: Node, text: Statement | Use) -> PartSorts:
        return next(each for each in self.parts[node] if each.part.text is text)

    def id_arithmetic(self) -> list[Part]:
        """The statements and uses that compute with the ids of cells, vertices or outside positions."""
        parts = [each for parts in self.parts.values() for each in parts if not _only_steers(each.part.text)]
        found = {part for each in parts for part in each.computing()}
        return [each.part for each in parts if each.part in found]


def _parts(node: Node) -> Iterator[Part]:
    yield from (Part(node, statement) for statement in node.file.statements)
    yield from (Part(node, use) for use in node.file.uses)


def _only_steers(text: Statement | Use) -> bool:
    return isinstance(text, Statement) and text.form == "heuristic"


@lru_cache(maxsize=32)
def sorts_of(composition: Composition) -> Inference:
    return Inference(composition)

"""Write a composition as one logic program. The instance's facts are added later, so it serves many puzzles."""

import re
from dataclasses import dataclass
from functools import lru_cache

from gridrules.base.errors import RuleError
from gridrules.compose.composition import Composition
from gridrules.compose.names import given_layer
from gridrules.compose.nodes import ROOT, Node, Shared, Unit
from gridrules.compose.plan import QUICK_SECTIONS, Mode, Plan, Situation, Step
from gridrules.kinds.terms import tuple_term
from gridrules.language.model import Element, Signature, Statement
from gridrules.link.faults import IN_FORCE, Blame, Constraints, Fault
from gridrules.link.measures import measure
from gridrules.link.resolver import Resolver
from gridrules.link.scopes import CHOSEN, Resolve, rendered
from gridrules.link.sink import KEY, Line, Origin, Pieces, Ref, Sink, join
from gridrules.link.ties import tie_layers, tied_nodes
from gridrules.link.twists import link_twists

REJECT = "_reject"
UNSURE = "_unsure"
DULL = "_dull"
DRAW = "_draw"
# What saves a genre's own easy searches a millisecond can slow a mix's hard ones tenfold.
_PREPROCESSING = ("--eq", "--trans-ext")
# `{C}`, `{C:cell}` or `{C:LAYER}` in the message of a `&reject`.
FIELD = re.compile(r"\{([A-Z]\w*)(?::([\w-]+))?\}")


@dataclass(frozen=True)
class Rejection:
    message: str
    node: Node


@dataclass(frozen=True, eq=False)
class Program:
    """`text` has one statement a line, and `origins` tells where each came from. `reads` are its live predicates."""

    text: str
    origins: tuple[Origin | None, ...]
    reads: frozenset[Signature]
    options: tuple[str, ...] = ()
    rejections: tuple[Rejection, ...] = ()
    faults: tuple[Fault, ...] = ()
    blames: tuple[Blame, ...] = ()
    # The units that have a constraint.
    units: tuple[Unit, ...] = ()
    # The units whose choice of a layer restricts what another chooses.
    tied: frozenset[Unit] = frozenset()
    lazy: bool = False
    # The clue layers that `setter` sections define.
    drafted: frozenset[str] = frozenset()


@lru_cache(maxsize=256)
def link(composition: Composition, situation: Situation, mode: Mode) -> Program:
    return _Writer(Plan(composition, situation, mode)).program()


def drawn_atom(node: Node, statement: Statement) -> Ref:
    """The head of a `&draw`: its use, its place among the file's statements, its sub-grid, and its arguments."""
    key = "0" if node.context.scope is ROOT else KEY
    return Ref(DRAW, (str(node.number), str(node.file.statements.index(statement)), key, f"({statement.text})"))


def shown_signatures(composition: Composition) -> list[Signature]:
    answers = composition.with_role("answer").values()
    return [(layer.predicate, n) for layer in answers for n in layer.kind.stored]


def _serves_rejection(step: Step, statement: Statement) -> bool:
    """Whether the statement is a plain derivation, or rejects clues whatever the answer."""
    file = step.node.file
    if statement.form == "rule":
        return not file.guesses(statement)
    unknowns = [found.predicate for found in file.declarations if found.role not in ("clue", "param")]
    reads_unknown = any(
        atom.name == name or file.depends(atom.name, name) for atom in statement.read() for name in unknowns
    )
    return statement.form == "reject" and step.fixed and not step.node.context.guarded and not reads_unknown


class _Writer:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.sink = plan, Sink()
        self.resolver = Resolver(plan, self.sink)
        self.constraints = Constraints(self.resolver)
        self.rejections: list[Rejection] = []
        self.units: dict[Unit, None] = {}
        self.options: dict[str, str] = {}
        self.drafted: set[str] = set()

    def program(self) -> Program:
        for root in self.plan.composition.roots:
            if root.context.switch is not None:
                self.sink.add([f"#external {CHOSEN}({root.context.switch}). [free]"])
        if self.plan.mode.switched:
            self.sink.add([f"#external {IN_FORCE}(0..{len(self.plan.composition.units) - 1}). [free]"])
        mixed = len(self.plan.composition.roots) > 1
        for step in self.plan.steps.values():
            for option in step.node.file.header.solver:
                name = option.partition("=")[0]
                if not (mixed and step.node.file.is_genre and name in _PREPROCESSING):
                    self.options.setdefault(name, option)
            for statement in step.node.file.statements:
                if statement.section in step.sections:
                    self._check_section(step, statement)
                    self._write(step, statement)
        if not self.plan.mode.rejecting:
            link_twists(self.resolver)
            tie_layers(self.resolver, self.constraints)
        shown = shown_signatures(self.plan.composition)
        for name, arity in shown:
            self.sink.add([f"#show {name}/{arity}."])
        drafted = [self.plan.composition.layers[name] for name in self.drafted]
        lines, reads = self.sink.live([*shown, *((each.predicate, n) for each in drafted for n in each.kind.shapes)])
        # An unsure model must be met even if its answer is that of a sure one: refined, it may have another.
        # It is shown as a term, since clasp does not project on a name that starts with an underscore.
        if (UNSURE, 1) in reads:
            lines.append(Line(f"#show (unsure,) : {UNSURE}(_).", None, (), None))
        return Program(
            "\n".join(line.text for line in lines) + "\n",
            tuple(line.origin for line in lines),
            frozenset(reads),
            tuple(self.options.values()),
            tuple(self.rejections),
            tuple(self.constraints.faults),
            tuple(self.constraints.blames),
            tuple(self.units),
            frozenset(unit for node in tied_nodes(self.resolver) for unit in self.plan.steps[node].owners),
            (UNSURE, 1) in reads,
            frozenset(self.drafted),
        )

    def _restricts(self, step: Step) -> None:
        # A twist says what the clues mean, so it is no rule that could be left out.
        twists = self.plan.composition.twist_nodes
        self.units.update(dict.fromkeys(owner for owner in step.owners if owner.node not in twists))

    def _check_section(self, step: Step, statement: Statement) -> None:
        file = step.node.file
        if statement.form == "unsure" and not any("lazy" in other.sections for other in self.plan.steps.values()):
            raise RuleError(f"{file.place(statement.line)}: &unsure can only stand in a genre's `lazy` section")
        if not step.quick and statement.section not in QUICK_SECTIONS:
            for atom in statement.read():
                if atom.signature not in file.defined and given_layer(file, atom.signature):
                    cause = "a rule means the same whatever is given, so only a shortcut can read it"
                    raise RuleError(f"{file.place(statement.line)}: {atom.name}: {cause}")

    def _write(self, step: Step, statement: Statement) -> None:
        node, form = step.node, statement.form
        origin, resolve = Origin(node.file, statement.line), self.resolver.resolver(node, statement.line)
        if statement.section == "setter" and not all(self._is_open(node, head) for head in statement.heads):
            return
        if self.plan.mode.rejecting and not _serves_rejection(step, statement):
            return
        body = [*self.resolver.scopes.domain(node.context.scope), *rendered(statement.body, resolve)]
        guarded = [*body, *self.resolver.scopes.guard(node.context)]
        if self.plan.mode.measuring:
            measure(self.sink, statement, body, resolve, origin)
        if form == "rule":
            head = self._head(node, statement.heads[0], resolve)
            if node.file.guesses(statement):
                self._guess(step, head, guarded, origin)
            else:
                self.sink.rule(head, body, origin)
        elif form == "choice":
            self._choice(step, statement, guarded, resolve)
        elif form == "heuristic":
            if self.plan.mode.soft:
                return
            self.options.setdefault("--heuristic", "--heuristic=Domain")
            self.sink.statement(["#heuristic ", resolve(statement.heads[0].atom)], body, origin, " " + statement.text)
        elif form == "draw":
            self.sink.rule(drawn_atom(node, statement), guarded, origin, keep=True)
        elif form == "dull":
            self.sink.rule(Ref(DULL, (str(node.number), statement.text)), guarded, origin, keep=True)
        elif form == "unsure":
            self.sink.rule(Ref(UNSURE, (statement.text,)), guarded, origin, keep=True)
        else:
            if form == "reject" and (step.fixed or self.plan.mode.stage) and not node.context.guarded:
                if not self.plan.is_relaxed(node):
                    self._rejection(node, statement, body)
            elif statement.section in ("base", "plain", "shortcut", "lazy"):
                self._restricts(step)
            if not self.plan.is_relaxed(node):
                self.constraints.written(node, statement, guarded)

    def _guess(self, step: Step, head: Ref, body: list[Pieces], origin: Origin) -> None:
        """A rule in a cycle through negation. It may be a constraint in disguise, as `p :- not p` is."""
        self._restricts(step)
        switch = self.constraints.in_force(step.node)
        if switch or self.plan.is_relaxed(step.node):
            self.sink.statement(["{ ", head, " }"], [*body, *(["not ", *part] for part in switch)], origin)
        if not self.plan.is_relaxed(step.node):
            self.sink.rule(head, [*body, *switch], origin, keep=True)

    def _is_open(self, node: Node, head: Element) -> bool:
        declaration = node.file.declaration(head.atom.signature)
        if declaration is None or declaration.role != "clue":
            return True
        source = node.source(declaration)
        if not isinstance(source, Shared) or source.name not in self.plan.mode.open or node.context is not ROOT:
            return False
        if self.plan.composition.layers[source.name].true_kinds:
            return False
        self.drafted.add(source.name)
        return True

    def _head(self, node: Node, head: Element, resolve: Resolve) -> Ref:
        declaration = node.file.declaration(head.atom.signature)
        if declaration and declaration.role == "clue" and isinstance(source := node.source(declaration), Shared):
            return Ref(self.plan.composition.layers[source.name].predicate, head.atom.args)
        definer = self.resolver.definer(node, head.atom.name)
        return definer.copy.at(*head.atom.args) if definer else resolve(head.atom)

    def _choice(self, step: Step, statement: Statement, body: list[Pieces], resolve: Resolve) -> None:
        node, origin = step.node, Origin(step.node.file, statement.line)
        elements, frames = [], False
        followed: list[tuple[Ref, list[Pieces]]] = []
        for head in statement.heads:
            condition = rendered(head.condition, resolve)
            if definer := self.resolver.definer(node, head.atom.name):
                frames, source = True, node.source(definer.declaration)
                # Judging needs no choice among values that the solution does not have.
                if self.resolver.is_judged(source):
                    judged = self.resolver.read(source, definer.kind, len(head.atom.args), node.context, True)
                    condition.insert(0, [judged.at(*head.atom.args)])
                    followed.append((self._head(node, head, resolve), condition))
            atom = self._head(node, head, resolve)
            elements.append([atom, " : ", *join(condition, ", ")] if condition else [atom])
        choice: Pieces = ["{ ", *join(elements, "; "), " }"]
        bounded = [statement.bounds[0], *choice, statement.bounds[1]]
        # A bound on the answer's own choice, such as one digit a cell, is what makes it a layer, and no rule yet.
        if statement.restricts and not frames:
            self._restricts(step)
        if self.plan.mode.following and len(followed) == len(elements):
            for atom, condition in followed:
                self.sink.rule(atom, [*body, *condition], origin)
            if statement.restricts:
                self.constraints.written(node, statement, [*body, ["not ", *bounded]])
        elif not statement.restricts or self.plan.is_relaxed(node):
            self.sink.statement(choice, body, origin)
        elif self.plan.mode.soft or self.plan.mode.switched:
            self.sink.statement(choice, body, origin)
            self.constraints.written(node, statement, [*body, ["not ", *bounded]])
        else:
            self.sink.statement(bounded, body, origin)

    def _rejection(self, node: Node, statement: Statement, body: list[Pieces]) -> None:
        head = Ref(REJECT, (str(len(self.rejections)), tuple_term(name for name, _ in FIELD.findall(statement.text))))
        self.rejections.append(Rejection(statement.text, node))
        self.sink.rule(head, body, Origin(node.file, statement.line), keep=True)

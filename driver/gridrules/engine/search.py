"""Find and count solutions. A verdict comes only from a search that ended."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace

import clingo

from gridrules.base.budget import Budget
from gridrules.base.errors import RuleError
from gridrules.compose.plan import Mode
from gridrules.engine.session import Session
from gridrules.link.program import UNSURE, link
from gridrules.link.resolver import REFINED_FACT
from gridrules.model.problem import Layers, Problem

EXACT = Mode()
# Recording a nogood for each solution leaves the search free to restart, which pays while solutions are few.
FEW = ("--enum-mode=record",)
_MORE_DOUBTS = 10


def verdict(count: int) -> str:
    return ("none", "unique", "multiple")[min(count, 2)]


def search(
    problem: Problem,
    budget: Budget,
    mode: Mode,
    few: bool,
    on_session: Callable[[Session], None] | None = None,
    conflicts: int | None = None,
) -> Iterator[Layers]:
    """Each solution once. A lazy program is ground again, refined, whenever it is unsure of a model."""
    refined: set[str] = set()
    seen: set[str] = set()
    while True:
        facts = [f"{REFINED_FACT}({term})." for term in sorted(refined)]
        session = Session(problem, budget, mode, facts, FEW if few else ())
        if on_session:
            on_session(session)
        atoms = session.atoms(UNSURE, 1) if session.program.lazy else {}
        doubts = {text[len(UNSURE) + 1 : -1]: literal for text, literal in atoms.items()}
        with closing(session.models(conflicts=conflicts)) as models:
            for model in models:
                if unsure := _unsure(model, doubts):
                    break
                solution = session.decode(model)
                if not session.program.lazy:
                    yield solution
                elif (key := repr(problem.write(solution))) not in seen:
                    seen.add(key)
                    yield solution
            else:
                return
        if unsure <= refined:
            raise RuleError(f"{problem.composition.roots[0].file.path}: &unsure({min(unsure)}) stays after refining")
        # In the first round, more doubts would mostly be far from any solution and swell the refined program.
        refined |= _more_unsure(session, doubts, unsure, conflicts) if refined else unsure


def _more_unsure(session: Session, doubts: dict[str, int], unsure: set[str], conflicts: int | None) -> set[str]:
    """Ask the spent session for models with other doubts, each of which would cost a grounding of its own."""
    for _ in range(_MORE_DOUBTS):
        session.forbid(-literal for term, literal in doubts.items() if term not in unsure)
        if not (more := session.attempt([], lambda model: _unsure(model, doubts), conflicts).found):
            break
        unsure = unsure | more
    return unsure


def _unsure(model: clingo.Model, doubts: dict[str, int]) -> set[str]:
    return {term for term, literal in doubts.items() if model.is_true(literal)}


def find(
    problem: Problem,
    budget: Budget,
    limit: int = 2,
    mode: Mode = EXACT,
    on_solution: Callable[[list[Layers]], None] | None = None,
    on_session: Callable[[Session], None] | None = None,
    conflicts: int | None = None,
) -> list[Layers]:
    """Up to `limit` solutions; fewer only if there are no more. Raises Undecided where the conflicts do not suffice."""
    found: list[Layers] = []
    mode = replace(mode, lazy=mode.shortcuts, reduction=mode.shortcuts and limit <= 2)
    for solution in search(problem, budget, mode, limit <= 100, on_session, conflicts):
        found.append(solution)
        if len(found) >= limit:
            break
        if on_solution:
            on_solution(found)
    return found


def count(problem: Problem, budget: Budget, limit: int | None = None, mode: Mode = EXACT) -> tuple[int, bool]:
    """The number of solutions found, and whether that is all. At the time limit it reports and raises TimeoutError."""
    mode = replace(mode, lazy=mode.shortcuts)
    # One more than the limit tells whether the limit cut anything off.
    most = 0 if limit is None else limit + 1
    if link(problem.composition, problem.situation, mode).lazy:
        total = 0
        for total, _ in enumerate(search(problem, budget, mode, False), 1):
            budget.report({"count": total})
            if total == most:
                break
    else:
        total = _enumerate(Session(problem, budget, mode), most)
    return (total, True) if limit is None or total <= limit else (limit, False)


def _enumerate(session: Session, most: int) -> int:
    # Decoding one solution finds rules that give a cell two values, which counting alone would not.
    if session.first() is None:
        return 0
    session.control.configuration.solve.models = str(most)  # type: ignore[union-attr]
    with session.control.solve(async_=True) as handle:
        if not (ended := handle.wait(session.budget.remaining())):
            handle.cancel()
        exhausted = handle.get().exhausted
    total = int(session.control.statistics["summary"]["models"]["enumerated"])
    if not (ended and (exhausted or 0 < most <= total)):
        session.budget.report({"count": max(total, 1)})
        raise TimeoutError
    return total

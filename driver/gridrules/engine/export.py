"""A puzzle as one logic program for stock clingo."""

from gridrules.base.budget import Budget
from gridrules.base.errors import printable
from gridrules.engine.search import EXACT
from gridrules.engine.session import Session
from gridrules.link.program import shown_signatures
from gridrules.model.problem import Problem


def export_text(problem: Problem, budget: Budget) -> str:
    # Grounding finds the mistakes that plain clingo would pass over with a note.
    session = Session(problem, budget, EXACT)
    program = session.program
    lines = [
        printable(f"% {problem.instance.id}: {problem.composition.title}"),
        "% Run with: clingo FILE 0 --project",
        "% A cell is 1000 * row + column.",
        *(f"% {name}: {printable(sentence)}" for name, sentence in problem.sentences()),
        "",
        *filter(None, session.facts),
    ]
    source = None
    for text, origin in zip(program.text.splitlines(), program.origins, strict=True):
        if origin and origin.file is not source:
            source = origin.file
            lines += ["", f"% {source.name}"]
        lines.append(text)
    projected = " ".join(f"#project {name}/{arity}." for name, arity in shown_signatures(problem.composition))
    defined = " ".join(f"#defined {name}/{arity}." for name, arity in sorted({*program.reads}))
    # Clasp does not project at all if no projected atom is left, as when the answer has no atom that can be true.
    anchor = "#external _never. #project _never/0."
    return "\n".join([*lines, "", projected, anchor, defined, ""])

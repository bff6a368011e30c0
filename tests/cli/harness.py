"""Small puzzles with known results, and the command line run inside the test's process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import support
from gridrules.cli import main

# Any shading of two cells: four solutions.
MULTIPLE = {"genre": "ghost-train", "rows": 1, "cols": 2}
UNIQUE = MULTIPLE | {"given": {"black": ["# x"]}}
NONE = MULTIPLE | {"rules": ["line-counts"], "clues": {"left": [3]}}
BAD = MULTIPLE | {"genre": "no-such-genre"}

RULES = {
    # Grounding never ends, and needs no memory.
    "endless": "%! Never.\n%@ answer black: marks\nn(1..3000).\n:- n(A), n(B), n(C), n(D), A+B+C+D < 0.",
    "greedy": "%! Much.\n%@ answer black: marks\n{ n(X,f(g(X),h(X))) } :- X = 1..50000000.\n:- n(0,0).",
    # The first cell is white in every solution, but the proof is a pigeonhole argument that no search ends.
    "pigeons": """%! Hard.
%@ answer black: marks
hard :- first(C), black(C).
1 { in(P,1..24) } 1 :- P = 1..25, hard.
:- in(P,H), in(Q,H), P < Q.""",
}
ENDLESS, GREEDY, PIGEONS = (MULTIPLE | {"rules": [name]} for name in RULES)


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return support.json_lines(self.out)

    def each(self, field):
        return [line.get(field) for line in self.lines]


def run(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as usage_error:
            status = usage_error.code
    return Ran(status, out.getvalue(), err.getvalue())


def save(folder, *instances, name="puzzles.jsonl"):
    """A file with one instance a line; a string is written as it is."""
    lines = (data if isinstance(data, str) else json.dumps(data) for data in instances)
    (folder / name).write_text("".join(line + "\n" for line in lines), encoding="utf-8")
    return folder / name


def run_on(folder, command, instances, *options):
    """A command with `--json` on these instances, which may use RULES."""
    rules = support.write_rules(folder, **RULES)
    return run(command, save(folder, *instances), "--json", "--jobs", 1, "--rules-path", rules, *options)

"""Run the engine inside the test's own process, which is quicker than a worker and lets a test pick the mode."""

import json
import subprocess
import sys
from pathlib import Path

from gridrules.base.budget import Budget
from gridrules.compose.plan import PLAIN, Mode
from gridrules.engine import search, tasks
from gridrules.language.library import Library
from gridrules.model.instance import Instance
from gridrules.model.validation import validate

ROOT = Path(__file__).resolve().parents[1]


def instance(data, rules_path=()):
    return Instance(data, "test", None, Library.open(rules_path))


def key(solution):
    """A solution as something that a set can hold."""
    return json.dumps(solution, sort_keys=True)


def solutions(data, rules_path=(), plain=False):
    """The set of all solutions, each as its `key`; with `plain`, by the plain definition without any shortcut."""
    problem = validate(instance(data, rules_path))
    mode = PLAIN if plain else Mode(lazy=True)
    found = [key(problem.write(solution)) for solution in search.search(problem, Budget(), mode, few=False)]
    assert len(found) == len(set(found)), "a solution came twice"
    return set(found)


def count(data, rules_path=(), plain=False):
    total, complete = search.count(validate(instance(data, rules_path)), Budget(), mode=PLAIN if plain else Mode())
    assert complete
    return total


def solve(data, rules_path=()):
    return tasks.solve(Budget(), instance(data, rules_path))


def common(data, rules_path=()):
    return tasks.common(Budget(), instance(data, rules_path))


def broken(data, solution, rules_path=()):
    """The cells at fault by the name of each rule that the solution breaks."""
    result = tasks.check(Budget(), instance(data | {"solution": solution}, rules_path))
    return {violation.rule: [list(cell) for cell in violation.cells] for violation in result["violations"]}


def write_rules(folder, **files):
    """Write rule files, named as the keywords are, and return their folder."""
    for name, text in files.items():
        (folder / f"{name.replace('_', '-')}.lp").write_text(text, encoding="utf-8")
    return folder


def cli(*arguments, stdin="", **options):
    """Run the command line as a process of its own. `stdin` may be text, an instance or a list of instances."""
    if not isinstance(stdin, str):
        stdin = "".join(json.dumps(data) + "\n" for data in (stdin if isinstance(stdin, list) else [stdin]))
    command = [sys.executable, "-m", "gridrules", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=300, **options)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]

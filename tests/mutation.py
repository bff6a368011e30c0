"""Drop each constraint of encodings/ in turn, and list those that no test misses. See docs/testing.md.

One process collects the tests and parses the rules. Each mutant is a fork of it that changes one parsed statement.
"""

import argparse
import hashlib
import json
import os
import resource
import signal
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from gridrules.base.errors import suggestion
from gridrules.compose.composition import compose
from gridrules.engine.session import Session
from gridrules.language.bundled import board_files, bundled_rules
from gridrules.language.library import Library
from gridrules.language.model import Literal, RuleFile
from gridrules.link.program import link

ROOT = Path(__file__).resolve().parents[1]
REDUNDANT_SECTIONS = {"redundant", "lemma", "reduction", "setter", "draft", "layout"}
NOTICED, SURVIVED, AT_LIMIT, UNTESTED = "noticed", "survived", "at the limit", "linked by no test"
_EXIT_STATUSES = {0: SURVIVED, 10: NOTICED, 11: AT_LIMIT, -signal.SIGPROF: AT_LIMIT}
_MEMORY_BYTES = 2 * 2**30


@dataclass(frozen=True)
class Mutant:
    file: RuleFile
    index: int
    dropped: str

    @property
    def place(self):
        return self.file.place(self.file.statements[self.index].line)

    def apply(self):
        statements = list(self.file.statements)
        old = statements[self.index]
        if old.form == "choice":
            bounds = ("", old.bounds[1]) if self.dropped == "left bound" else (old.bounds[0], "")
            statements[self.index] = replace(old, bounds=bounds)
        else:
            # Removing it could leave a clue unread, an error that any test would notice.
            statements[self.index] = replace(old, body=(*old.body, Literal(("0 = 1",))))
        object.__setattr__(self.file, "statements", tuple(statements))
        compose.cache_clear()
        link.cache_clear()

    def __str__(self):
        source = self.file.text.split("\n")[self.file.statements[self.index].line - 1]
        return f"{self.place}: {self.dropped}: {' '.join(source.split())}"


def defining_files(files):
    """The names of all files but the helpers that only redundant sections use, and the generator's own."""
    found = [name for name, file in files.items() if not file.is_helper and "/setter/" not in file.path]
    for name in found:
        used = {use.name for use in files[name].uses if use.section not in REDUNDANT_SECTIONS}
        found += sorted(used - set(found))
    return set(found)


def mutants_of(file):
    for index, statement in enumerate(file.statements):
        if statement.form in ("constraint", "reject"):
            yield Mutant(file, index, statement.form)
        for side, bound in zip(("left", "right"), statement.bounds, strict=True):
            if bound:
                yield Mutant(file, index, f"{side} bound")


def forked(work):
    """The exit status of a silent child that does the work."""
    sys.stdout.flush()
    if not (pid := os.fork()):
        status = 1
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            work()
            status = 0
        finally:
            os._exit(status)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def fingerprint(items):
    digest = hashlib.sha256(" ".join(item.nodeid for item in items).encode())
    for folder in ("driver", "encodings", "instances", "tests"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in (".py", ".lp", ".json", ".jsonl"):
                digest.update(path.read_bytes())
    return digest.hexdigest()


class Run:
    """A pytest plugin that takes the place of the loop over the tests."""

    def __init__(self, mutants, timeout, scratch):
        self.mutants, self.timeout, self.scratch = mutants, timeout, scratch
        self.outcomes, self.failing = {}, []
        self.mutated = self.failed = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self):
        from hypothesis import Phase, settings

        settings.register_profile("mutation", settings(), phases=[Phase.explicit, Phase.generate])
        settings.load_profile("mutation")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call):
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            self.failed = True
            if self.mutated:
                os._exit(11 if call.excinfo.errisinstance(MemoryError) else 10)

    def record(self, items):
        """Write each test's CPU time and the lines that it links. Only a fork runs tests, since they fill caches."""
        tests, places, original = {}, set(), Session.__init__

        def recording(session, *arguments, **options):
            try:
                original(session, *arguments, **options)
            finally:
                places.update(session.program.origins if hasattr(session, "program") else ())

        Session.__init__ = recording
        for item, following in zip(items, [*items[1:], None], strict=True):
            places.clear()
            self.failed, start = False, time.process_time()
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
            lines = sorted(str(origin) for origin in places if origin)
            tests[item.nodeid] = {"seconds": time.process_time() - start, "failed": self.failed, "lines": lines}
        (self.scratch / "record.json").write_text(json.dumps(tests))

    def recorded(self, session):
        key, kept = fingerprint(session.items), session.config.cache.get("gridrules/mutation", {})
        if key not in kept:
            print(f"Recording what {len(session.items)} tests link.")
            if forked(lambda: self.record(session.items)):
                pytest.exit("the tests could not be recorded")
            kept = {key: json.loads((self.scratch / "record.json").read_text())}
            session.config.cache.set("gridrules/mutation", kept)
        return kept[key]

    def attack(self, mutant, tests):
        self.mutated = True
        mutant.apply()
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, resource.getrlimit(resource.RLIMIT_DATA)[1]))
        for seconds, item in tests:
            signal.setitimer(signal.ITIMER_PROF, self.timeout + 2 * seconds)
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)

    def outcome(self, mutant, tests):
        status = forked(lambda: self.attack(mutant, tests))
        return _EXIT_STATUSES.get(status, f"crashed ({status})")

    def pytest_runtestloop(self, session):
        if session.testsfailed or not session.items:
            pytest.exit("the tests could not be collected")
        record, linking = self.recorded(session), {}
        self.failing = [name for name, test in record.items() if test["failed"]]
        for item in sorted(session.items, key=lambda item: record[item.nodeid]["seconds"]):
            test = record[item.nodeid]
            for place in () if test["failed"] else test["lines"]:
                linking.setdefault(place, []).append((test["seconds"], item))
        for mutant in self.mutants:
            tests = linking.get(mutant.place)
            outcome = self.outcome(mutant, tests) if tests else UNTESTED
            # A test that runs into the limit must not keep a later one from its turn.
            if outcome == AT_LIMIT and any(self.outcome(mutant, [test]) == NOTICED for test in tests):
                outcome = NOTICED
            self.outcomes[mutant] = outcome
            if outcome != NOTICED:
                print(f"{outcome}: {mutant}")
        return True


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", metavar="FILE", help="rule files, by name or path (default: all)")
    parser.add_argument("--tests", nargs="+", default=[str(ROOT / "tests")], metavar="PATH", help="default: all")
    parser.add_argument("-k", default="", metavar="EXPRESSION", help="selects tests, as in pytest")
    text = "CPU seconds that a test may take on a mutant, beyond twice its usual time (default: 3)"
    parser.add_argument("--timeout", type=float, default=3, metavar="SECONDS", help=text)
    arguments = parser.parse_args()
    files = {name: Library().get(name) for name in bundled_rules()} | {file.name: file for file in board_files()}
    names = [Path(name).stem for name in arguments.files] or list(files)
    for name in set(names) - set(files):
        parser.error(f"there is no rule file '{name}'" + suggestion(name, files))
    every, defining = [mutant for name in names for mutant in mutants_of(files[name])], defining_files(files)
    mutants = [
        mutant
        for mutant in every
        if mutant.file.name in defining and mutant.file.statements[mutant.index].section not in REDUNDANT_SECTIONS
    ]
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(mutants, arguments.timeout, Path(scratch))
        options = ["-qq", "-s", "--tb=short", f"--basetemp={scratch}/tests", "-k", arguments.k]
        if pytest.main([*arguments.tests, *options], plugins=[run]):
            return 2
    for name in run.failing:
        print(f"left out, since it fails without a mutant: {name}")
    tally = Counter(run.outcomes.values())
    counts = [f"{number} {outcome}" for outcome, number in tally.most_common()]
    print(f"{len(every)} mutants:", ", ".join([*counts, f"{len(every) - len(mutants)} marked redundant"]))
    return 0 if set(tally) <= {NOTICED, AT_LIMIT} else 1


if __name__ == "__main__":
    sys.exit(main())

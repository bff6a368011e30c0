"""Drop each constraint, derivation and use of encodings/ in turn, and list those that no test misses.

One process collects the tests and parses the rules. Each mutant is a fork of it that changes one parsed statement.
See docs/testing.md.
"""

import argparse
import hashlib
import json
import os
import random
import resource
import signal
import sys
import tempfile
import time
import weakref
from collections import Counter
from pathlib import Path

import pytest

from gridrules.base.errors import InputError
from gridrules.engine.session import Session
from gridrules.link.program import _Writer, link
from mutants import DEFINING, chosen_rules, mutants_of

ROOT = Path(__file__).resolve().parents[1]
NOTICED, SURVIVED, AT_LIMIT, UNTESTED = "noticed", "survived", "at the limit", "linked by no test"
_EXIT_STATUSES = {0: SURVIVED, 10: NOTICED, 11: AT_LIMIT, -signal.SIGPROF: AT_LIMIT}
_MEMORY_BYTES = 2 * 2**30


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
        tests, places, linked = {}, set(), weakref.WeakKeyDictionary()
        write, original = _Writer.program, Session.__init__

        def writing(writer):
            program = write(writer)
            steps = writer.plan.steps.values()
            uses = {step.node.file.place(child.use.line) for step in steps for child in step.children}
            linked[program] = uses | {str(origin) for origin in program.origins if origin}
            return program

        def recording(session, *arguments, **options):
            try:
                original(session, *arguments, **options)
            finally:
                places.update(linked[session.program] if hasattr(session, "program") else ())

        link.cache_clear()
        _Writer.program, Session.__init__ = writing, recording
        for item, following in zip(items, [*items[1:], None], strict=True):
            places.clear()
            self.failed, start = False, time.process_time()
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
            lines = sorted(places)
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


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", metavar="RULE", help="names of rules, or paths of files (default: all)")
    parser.add_argument("--tests", nargs="+", default=[str(ROOT / "tests")], metavar="PATH", help="default: all")
    parser.add_argument("-k", default="", metavar="EXPRESSION", help="selects tests, as in pytest")
    parser.add_argument("--sample", type=int, metavar="N", help="run N mutants drawn at random (default: all)")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the sample (default: 0)")
    text = "CPU seconds that a test may take on a mutant, beyond twice its usual time (default: 3)"
    parser.add_argument("--timeout", type=float, default=3, metavar="SECONDS", help=text)
    arguments = parser.parse_args()
    try:
        return arguments, chosen_rules(arguments.rules)
    except InputError as error:
        parser.error(str(error))


def _tally(words):
    return ", ".join(f"{number} {word}" for word, number in Counter(words).most_common())


def main():
    arguments, files = _arguments()
    every = [mutant for file in files for mutant in mutants_of(file)]
    mutants = defining = [mutant for mutant in every if mutant.purpose == DEFINING]
    if arguments.sample is not None:
        mutants = random.Random(arguments.seed).sample(defining, min(max(arguments.sample, 0), len(defining)))
    with tempfile.TemporaryDirectory() as scratch:
        run = Run(mutants, arguments.timeout, Path(scratch))
        options = ["-qq", "-s", "--tb=short", f"--basetemp={scratch}/tests", "-k", arguments.k]
        if pytest.main([*arguments.tests, *options], plugins=[run]):
            return 2
    for name in run.failing:
        print(f"left out, since it fails without a mutant: {name}")
    print(f"{len(every)} mutants: {_tally(mutant.purpose for mutant in every)}")
    print(f"{len(mutants)} of the {len(defining)} {DEFINING} ones were run: {_tally(run.outcomes.values())}")
    for dropped in dict.fromkeys(mutant.dropped for mutant in mutants):
        print(f"  {dropped}: {_tally(run.outcomes[mutant] for mutant in mutants if mutant.dropped == dropped)}")
    return 0 if set(run.outcomes.values()) <= {NOTICED, AT_LIMIT} else 1


if __name__ == "__main__":
    sys.exit(main())

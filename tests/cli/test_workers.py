"""Limits, crashes and cancelling, from one thread and from several."""

import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import gridrules
import support
from cli import jobs
from cli.harness import ENDLESS, GREEDY, RULES, UNIQUE, run, run_on, save
from gridrules.base.budget import Limits
from gridrules.runtime import memory, pool
from gridrules.runtime.protocol import Job
from gridrules.runtime.supervision import Cancelled, supervised

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a process's memory")


@pytest.fixture
def small_machine(monkeypatch):
    pool.shut_down()
    # A worker that is spawned beside other tests' threads keeps the true cap, but its parent has this one.
    monkeypatch.setattr(memory, "default_cap", lambda: 60)
    yield
    pool.shut_down()


@linux
def test_a_rule_that_grows_for_ever_meets_the_default_cap(tmp_path, small_machine):
    ran = run_on(tmp_path, "solve", [GREEDY, UNIQUE])
    assert (ran.status, ran.each("limit"), ran.lines[1]["status"]) == (3, ["memory", None], "unique")
    assert ran.lines[0]["limit_note"].startswith("60 MB")
    for command in ("solve", "export", "lint"):
        ran = run(command, save(tmp_path, GREEDY), "--rules-path", tmp_path)
        assert (ran.status, "the memory limit was reached (60 MB" in ran.out + ran.err) == (3, True)


@linux
def test_workers_share_the_default_cap_and_the_largest_goes(small_machine):
    outcomes = pool.run_all([Job(jobs.hold, (50, 600)), Job(jobs.hold, (20, 600))], Limits(timeout=2), 2)
    assert [outcome.state for outcome in outcomes] == ["memory", "time"]


@linux
def test_the_parents_memory_is_not_charged_to_a_worker(small_machine):
    held = b"x" * (100 * 2**20)
    assert pool.run_one(Job(jobs.hold, (1, 0.3)), Limits()).value < len(held)


def test_the_limits_of_a_container_are_found(tmp_path):
    for name, text in {"a/b/memory.max": "max", "a/memory.max": "70\n", "memory/memory.limit_in_bytes": "9"}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert list(memory.group_limits("0::/a/b\n4:memory:/c\n2:cpu:/a\n", tmp_path)) == [70, 9]


@pytest.mark.parametrize("number", [signal.SIGSEGV, pytest.param(signal.SIGABRT, marks=pytest.mark.long)])
def test_a_crash_far_below_the_memory_limit_is_a_dead_worker(number):
    outcome = pool.run_one(Job(jobs.crash, (number,)), Limits(memory=100))
    assert (outcome.state, str(outcome.error)) == ("error", f"the worker process died ({number.name})")


@linux
@pytest.mark.long
def test_a_crash_at_the_memory_limit_is_the_limit():
    outcome = pool.run_one(Job(jobs.crash, (signal.SIGABRT, 230)), Limits(memory=300))
    assert (outcome.state, outcome.note) == ("memory", "300 MB")


def test_lint_at_its_time_limit_exits_with_3(tmp_path):
    rules = support.write_rules(tmp_path, **RULES)
    ran = run("lint", save(tmp_path, ENDLESS), "--json", "--timeout", 0.2, "--rules-path", rules)
    assert (ran.status, ran.each("limit")) == (3, ["time"])


def test_another_thread_cancels_a_job_and_no_other():
    stop, running, pids = threading.Event(), threading.Event(), []

    def report(pid):
        pids.append(pid)
        running.set()

    def work():
        with supervised(stop.is_set, report):
            pool.run_one(Job(jobs.forever), Limits(timeout=60))

    with ThreadPoolExecutor(1) as threads:
        future = threads.submit(work)
        assert running.wait(60)
        pool.keep_warm(1)
        spare = pool.run_one(Job(jobs.own_pid), Limits()).value
        stop.set()
        assert isinstance(future.exception(), Cancelled)
    with pytest.raises(ProcessLookupError):
        os.kill(pids[0], 0)
    assert pool.run_one(Job(jobs.own_pid), Limits()).value == spare


def test_a_public_call_can_be_cancelled(tmp_path):
    puzzle = gridrules.Puzzle(ENDLESS, rules_path=support.write_rules(tmp_path, **RULES))
    for call in (gridrules.solve, lambda puzzle: next(gridrules.solutions(puzzle))):
        with pytest.raises(Cancelled), supervised(iter([False, False, True]).__next__):
            call(puzzle)


def test_threads_share_warm_workers_and_get_their_own_results():
    pool.shut_down()
    pool.keep_warm(4)
    with ThreadPoolExecutor(4) as threads:
        values = threads.map(lambda value: pool.run_one(Job(jobs.echo, (value,)), Limits()).value, range(400))
        assert list(values) == list(range(400))
        assert len(set(threads.map(lambda _: pool.run_one(Job(jobs.own_pid), Limits()).value, range(100)))) <= 4
    pool.shut_down()

"""However a run ends, it ends quietly and leaves no process behind."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

import support
from cli.harness import ENDLESS, RULES, UNIQUE, save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")


def living(group):
    """The processes of a group, without zombies."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, own_group = path.read_text().rpartition(")")[2].split()[:3]
            if state != "Z" and int(own_group) == group:
                found.append(int(path.parent.name))
    return found


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False


@pytest.fixture
def start(tmp_path):
    started = []

    def start(instances, *options, command="solve"):
        rules = support.write_rules(tmp_path, **RULES)
        arguments = [command, save(tmp_path, *instances), "--json", "--rules-path", rules, *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen([sys.executable, "-m", "gridrules", *arguments], process_group=0, **pipes))
        return started[-1]

    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield start
    signal.signal(signal.SIGINT, handler)
    for process in started:
        with process, suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.parametrize(
    ("kill", "number", "status", "options"),
    [
        (os.killpg, signal.SIGINT, 130, []),
        (os.kill, signal.SIGTERM, -signal.SIGTERM, ["--memory=500"]),
        (os.kill, signal.SIGKILL, -signal.SIGKILL, []),
    ],
)
def test_workers_that_are_grounding_end_with_their_parent(start, kill, number, status, options):
    process = start([UNIQUE, ENDLESS, ENDLESS], "--jobs=2", *options)
    assert '"unique"' in process.stdout.readline()
    assert len(living(process.pid)) == 3
    kill(process.pid, number)
    assert (process.wait(30), process.stderr.read()) == (status, "")
    assert eventually(lambda: not living(process.pid))


def test_a_worker_that_dies_costs_one_result(start):
    process = start([UNIQUE, ENDLESS, UNIQUE], "--jobs=1")
    process.stdout.readline()
    (worker,) = set(living(process.pid)) - {process.pid}
    # The worker is past the first puzzle once it has used more time than that takes.
    assert eventually(lambda: int(Path(f"/proc/{worker}/stat").read_text().rpartition(")")[2].split()[11]) > 30)
    os.kill(worker, signal.SIGKILL)
    died, last = support.json_lines(process.stdout.read())
    assert "puzzles.jsonl:2: the worker process died (SIGKILL)" in died["error"]
    assert (last["status"], process.wait(30)) == ("unique", 2)


def test_a_closed_pipe_ends_quietly(start):
    process = start([UNIQUE, ENDLESS], "--jobs=2")
    process.stdout.close()
    assert (process.wait(30), process.stderr.read()) == (141, "")
    assert eventually(lambda: not living(process.pid))


@pytest.mark.parametrize("number", [signal.SIGTERM, pytest.param(signal.SIGKILL, marks=pytest.mark.long)])
def test_finished_puzzles_outlive_the_generator(start, tmp_path, number):
    out = tmp_path / "out.jsonl"
    template = {"genre": "tapa", "rows": 3, "cols": 3}
    process = start([template], "--count=10000", "--jobs=1", "--seed=1", "-o", out, command="generate")
    assert eventually(lambda: out.exists() and out.read_text().count("\n") >= 2)
    process.send_signal(number)
    process.wait(30)
    assert [support.count(puzzle) for puzzle in support.json_lines(out.read_text())[:2]] == [1, 1]


def test_a_save_cancels_a_watched_run(start, tmp_path):
    process = start([UNIQUE, UNIQUE | {"rules": ["endless"]}], "--watch", "--jobs=1")
    process.stdout.readline()
    support.write_rules(tmp_path, endless="%! Mended.\n%@ answer black: marks\n:- black(C), not cell(C).")
    assert "starts again" in process.stderr.readline()
    assert all('"unique"' in process.stdout.readline() for _ in range(2))


def test_ctrl_c_during_the_imports_is_quiet():
    script = """import os, signal, sys
sys.addaudithook(lambda event, data: event == "import" and data[0] == "clingo" and os.kill(os.getpid(), signal.SIGINT))
from gridrules.cli import main
sys.exit(main(["genres"]))"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")

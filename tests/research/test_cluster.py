"""A real scheduler with two workers, each a process of its own on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

import gridrules
import support
from gridrules import InputError, Puzzle
from gridrules.base.budget import Limits
from gridrules.runtime import cluster
from gridrules.runtime.protocol import Job

IMPATIENT = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "0.2s"}


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    """The scheduler's address, a client, and the workers' processes by name."""
    folder = tmp_path_factory.mktemp("dask")
    with ExitStack() as stack:

        def start(program, *arguments):
            local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *local, *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return process

        card = folder / "scheduler.json"
        scheduler = start("scheduler", "--port", 0, "--scheduler-file", card)
        while not (card.exists() and card.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.05)
        address = json.loads(card.read_text())["address"]
        options = ["--no-nanny", "--nthreads", 1, "--local-directory", folder]
        workers = {name: start("worker", address, "--name", name, *options) for name in ("one", "two")}
        client = stack.enter_context(Client(address, set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield address, client, workers


def test_a_batch_keeps_order_errors_and_time_limits(dask, own_rules):
    easy = {"genre": "ghost-train", "rows": 1, "cols": 2, "rules": ["paired"]}
    lines = [easy | {"rules": ["pigeons"], "given": {"black": ["x ."]}}, easy, easy | {"rows": 0}]
    options = ["--json", "--scheduler", dask[0], "--rules-path", own_rules, "--timeout", 2]
    results = support.json_lines(support.cli("count", "-", *options, stdin=lines).stdout)
    assert [(each["status"], each["count"]) for each in results] == [("timeout", 0), ("multiple", 2), ("error", 0)]


def test_rows_equal_a_local_run_though_a_worker_is_killed(dask, tmp_path):
    address, client, workers = dask
    rules = support.write_rules(tmp_path, own="%! Own.\n%@ answer black: marks\n:- first(C), black(C).\n")
    study = {
        "templates": [{"genre": "ghost-train"}],
        "rules": ["own", "black-connected", "no-2x2"],
        "sizes": [2, 3],
        "measures": ["solve", "count"],
    }
    local = gridrules.sweep(study, rules_path=rules, jobs=1)

    def kill_one(row, total):
        if workers["one"].poll() is None:
            workers["one"].kill()
            workers["one"].wait()
            # From here on, the rule can only have come with the tasks.
            (rules / "own.lp").unlink()

    remote = gridrules.sweep(study, rules_path=rules, scheduler=address, jobs=8, progress=kill_one)
    assert [row | {"seconds": 0} for row in remote] == [row | {"seconds": 0} for row in local]
    assert {row["status"] for row in remote} == {"done"}
    assert len(client.nthreads()) == 1


def test_a_worker_with_other_bundled_rules_refuses():
    outcome = cluster._run(Job(print), Limits(), "another installation")
    assert outcome.state == "error"
    assert "but this is another installation" in str(outcome.error)


@pytest.mark.long
def test_a_scheduler_that_does_not_answer_is_bad_input():
    data = {"genre": "ghost-train", "rows": 1, "cols": 1}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        run = support.cli("solve", "-", "--scheduler", address, stdin=data, env=os.environ | IMPATIENT)
    assert run.returncode == 2
    assert run.stderr.startswith(f"gridrules: the scheduler '{address}' cannot be reached")
    with pytest.raises(InputError, match="address is text"):
        list(gridrules.batch("solve", [Puzzle(data)], scheduler=" "))

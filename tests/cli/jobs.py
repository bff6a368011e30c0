"""Jobs for workers, which import them by name."""

import os
import resource
import signal
import time


def own_pid(budget):
    return os.getpid()


def echo(budget, value):
    return value


def forever(budget):
    budget.report(os.getpid())
    time.sleep(600)


def hold(budget, megabytes, seconds):
    held = b"x" * (megabytes * 2**20)
    time.sleep(seconds)
    return len(held)


def crash(budget, number, megabytes=0):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    held = b"x" * (megabytes * 2**20)
    time.sleep(0.3)
    signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)
    return held


def killed_on_one_cell(budget, instance, seed, limit):
    if instance.data["rows"] == 1:
        os.kill(os.getpid(), signal.SIGKILL)
    return {"count": 16, "count_exact": True}

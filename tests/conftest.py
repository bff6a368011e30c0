import os
import signal

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no timing in any verdict.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("GRIDRULES_EXAMPLES", "15")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A run in the background starts with Ctrl-C ignored, and the processes that the tests interrupt would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the tests marked long")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--long"):
        return
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
    items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture(autouse=True)
def _no_user_rules(monkeypatch):
    monkeypatch.delenv("GRIDRULES_PATH", raising=False)

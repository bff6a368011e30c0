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


@pytest.fixture(autouse=True)
def _no_user_rules(monkeypatch):
    monkeypatch.delenv("GRIDRULES_PATH", raising=False)

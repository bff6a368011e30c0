"""The peak memory of one job in a process that has run others. Only Linux can reset its high-water mark."""

import ctypes
import re
from contextlib import suppress
from pathlib import Path


def reset_peak() -> bool:
    """Whether the mark could be reset."""
    # Glibc keeps what an earlier job freed, which would count as this one's.
    with suppress(AttributeError, OSError):
        ctypes.CDLL(None).malloc_trim(0)
    try:
        Path("/proc/self/clear_refs").write_text("5")
    except OSError:
        return False
    return True


def peak_mb() -> float | None:
    found = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(found[1]) / 2**10 if found else None

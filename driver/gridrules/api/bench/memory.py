"""The peak memory of one job in a process that has run others. Only Linux can reset its high-water mark."""

import ctypes
import re
from contextlib import suppress
from pathlib import Path

# A job takes time to get back each page that was returned, which it does not in an ordinary batch.
_KEPT_MB = 8
_trimmed_mb = 0.0


def _trim() -> None:
    """Glibc keeps what an earlier job freed, which would count as this one's."""
    global _trimmed_mb
    if (_status_mb("VmRSS") or 0) > _trimmed_mb + _KEPT_MB:
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
        _trimmed_mb = _status_mb("VmRSS") or 0


def reset_peak() -> bool:
    """Whether the mark could be reset."""
    try:
        _trim()
        Path("/proc/self/clear_refs").write_text("5")
    except OSError:
        return False
    return True


def peak_mb() -> float | None:
    return _status_mb("VmHWM")


def _status_mb(name: str) -> float | None:
    found = re.search(rf"{name}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    return int(found[1]) / 2**10 if found else None

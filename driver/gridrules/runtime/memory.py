"""How much memory the machine has and a process holds. Only Linux tells the latter."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

MEGABYTE = 2**20
_PAGE = os.sysconf("SC_PAGE_SIZE")


class Usage(NamedTuple):
    """In megabytes. `data` is what RLIMIT_DATA counts, whether or not it was ever touched."""

    resident: float = 0.0
    data: float = 0.0


def usage(pid: int) -> Usage:
    try:
        pages = Path(f"/proc/{pid}/statm").read_bytes().split()
    except OSError:
        return Usage()
    return Usage(int(pages[1]) * _PAGE / MEGABYTE, int(pages[5]) * _PAGE / MEGABYTE)


def group_limits(membership: str, root: Path) -> Iterator[int]:
    """The bytes that each control group round a process allows, as in a container. `membership` is its cgroup file."""
    for line in membership.splitlines():
        _, controllers, group = line.split(":", 2)
        if not controllers:
            top, name = root, "memory.max"
        elif "memory" in controllers.split(","):
            top, name = root / "memory", "memory.limit_in_bytes"
        else:
            continue
        own = Path(group.lstrip("/"))
        for folder in (own, *own.parents):
            with suppress(OSError, ValueError):
                yield int((top / folder / name).read_text())


@cache
def default_cap() -> int:
    """The megabytes by which the workers of a run may grow together, unless each has a limit of its own."""
    sizes = [os.sysconf("SC_PHYS_PAGES") * _PAGE]
    with suppress(OSError, ValueError):
        sizes += group_limits(Path("/proc/self/cgroup").read_text(), Path("/sys/fs/cgroup"))
    return min(sizes) // 2 // MEGABYTE

"""Run a search in a thread, and send what it tells as lines of JSON. A closed connection cancels it."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.requests import Request

from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError, printable
from gridrules.base.json_text import Json
from gridrules.runtime.supervision import TICK_SECONDS, Cancelled, supervised
from gridrules.studio.searches import Search, warm_up
from gridrules.studio.work import Work

# In seconds. A job that is no longer wanted gets this long to end, since a new worker would cost more.
_GRACE = 0.4


def _run(function: Callable[[Search], None], search: Search, overdue: threading.Event) -> None:
    """The last thing that it tells has `done`."""
    ending: Json = {}
    try:
        with supervised(overdue.is_set):
            function(search)
    except Cancelled:
        pass
    except InputError as error:
        ending = {"error": str(error)}
    except LimitError as error:
        ending = {"limit": str(error)}
    except Exception as error:
        ending = {"error": printable(f"internal error: {type(error).__name__}: {error}")}
    search.tell(ending | {"done": True})
    warm_up(search.limits, search.work.instance)


async def lines(
    request: Request, function: Callable[[Search], None], work: Work, options: Json, limits: Limits
) -> AsyncIterator[str]:
    loop, told = asyncio.get_running_loop(), asyncio.Queue[Json]()
    unwanted, overdue = threading.Event(), threading.Event()

    def tell(fields: Json) -> None:
        # The loop is closed once the studio has stopped.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(told.put_nowait, fields)

    search = Search(work, options, limits, tell, unwanted)
    threading.Thread(target=_run, args=(function, search, overdue), daemon=True).start()
    try:
        while not await request.is_disconnected():
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    fields = await told.get()
                yield json.dumps(fields) + "\n"
                if "done" in fields:
                    return
    finally:
        unwanted.set()
        loop.call_later(_GRACE, overdue.set)

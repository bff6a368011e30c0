"""The routes: the page's files, calls that answer at once, and searches that stream."""

import json
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from gridrules.base.budget import Limits
from gridrules.base.errors import InputError, LimitError, located, printable
from gridrules.base.json_text import Json, parse_json
from gridrules.base.text_files import decode
from gridrules.studio import streaming
from gridrules.studio.calls import CALLS, Calls, require_keys
from gridrules.studio.folder import ChangedOnDisk, Folder
from gridrules.studio.searches import SEARCHES, warm_up

PAGE = Path(__file__).with_name("page")


def _answer(data: Json, status: int = 200) -> Response:
    return Response(json.dumps(data, separators=(",", ":")), status, media_type="application/json")


def _body(content: bytes, keys: tuple[str, ...]) -> Json:
    with located("request"):
        body = parse_json(decode(content))
    require_keys(body, *keys)
    return body


def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, ChangedOnDisk):
        return _answer({"error": f"{', '.join(error.stamps)}: changed on disk", "stamps": error.stamps}, 409)
    if isinstance(error, HTTPException):
        return _answer({"error": error.detail}, error.status_code)
    if isinstance(error, OSError):
        return _answer({"error": printable(f"{error.filename}: {error.strerror}")}, 422)
    if isinstance(error, InputError | LimitError):
        return _answer({"error": str(error)}, 422)
    return _answer({"error": printable(f"internal error: {type(error).__name__}: {error}")}, 500)


def build_app(folder: Folder, limits: Limits) -> Starlette:
    calls = Calls(folder, limits)

    async def call(request: Request) -> Response:
        if (name := request.path_params["name"]) not in CALLS:
            raise HTTPException(404)
        (function, keys), content = CALLS[name], await request.body()
        return await run_in_threadpool(lambda: _answer(function(calls, _body(content, keys))))

    async def search(request: Request) -> Response:
        if (name := request.path_params["name"]) not in SEARCHES:
            raise HTTPException(404)
        body = await run_in_threadpool(_body, await request.body(), ("work",))
        work = await run_in_threadpool(calls.work, body)
        lines = streaming.lines(request, SEARCHES[name], work, body.get("options", {}), limits)
        return StreamingResponse(lines, media_type="application/x-ndjson")

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        threading.Thread(target=warm_up, args=(limits,), daemon=True).start()
        yield

    routes = [
        Route("/call/{name}", call, methods=["POST"]),
        Route("/search/{name}", search, methods=["POST"]),
        Mount("/", StaticFiles(directory=PAGE, html=True)),
    ]
    errors = (ChangedOnDisk, HTTPException, OSError, InputError, LimitError, Exception)
    return Starlette(routes=routes, exception_handlers=dict.fromkeys(errors, _failure), lifespan=lifespan)

"""Let only the studio's own page in: by its host, its origin, its token and its size."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gridrules.base.limits import MAX_INSTANCE_BYTES

MAX_REQUEST_BYTES = MAX_INSTANCE_BYTES
_TOO_LARGE = f"a request is limited to {MAX_REQUEST_BYTES // 2**20} MB"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def refusal(status: int, cause: str) -> Response:
    return JSONResponse({"error": cause}, status)


class Guard:
    """The token is the first step of every path. A cookie would also go to other programs' ports on this host."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self.app, self.prefix = app, f"/{token}"
        self.hosts = {name if port == 80 else f"{name}:{port}" for name in ("127.0.0.1", "localhost")}

    def _objection(self, scope: Scope) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        if (host := headers.get("host")) not in self.hosts:
            return refusal(403, "the studio answers only at the address that it printed")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return refusal(403, "the studio answers only its own page")
        first_step = "/".join(path.split("/")[:2])
        if not secrets.compare_digest(first_step.encode(errors="replace"), self.prefix.encode()):
            return refusal(403, "this address lacks the studio's token; use the one that it printed")
        if int(headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
            return refusal(413, _TOO_LARGE)
        return RedirectResponse(f"{self.prefix}/") if path == self.prefix else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        size = 0

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > MAX_REQUEST_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._objection(scope) or self.app
        await app({**scope, "root_path": self.prefix}, receive_within_limit, send_with_headers)

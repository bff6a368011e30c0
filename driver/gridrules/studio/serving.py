"""Start the studio: take a port, tell the address, and serve until Ctrl-C."""

import secrets
import socket
import threading
import webbrowser

from gridrules.base.budget import Limits
from gridrules.base.errors import InputError
from gridrules.studio.folder import Folder

HOST = "127.0.0.1"


def _listen(port: int) -> socket.socket:
    # Without the protocol's number, asyncio would leave small answers to wait for an acknowledgement.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        raise InputError(f"port {port}: {error.strerror}; choose another with --port, or leave that out") from None
    return listener


def serve(path: str, port: int, limits: Limits, opens_browser: bool) -> None:
    with _listen(port) as listener:
        folder = Folder.open(path)
        port, token = listener.getsockname()[1], secrets.token_urlsafe(18)
        address = f"http://{HOST}:{port}/{token}/"
        # Requests wait in the listener while the rest is imported.
        print(address, flush=True)
        if opens_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        import uvicorn

        from gridrules.studio.app import build_app
        from gridrules.studio.guard import Guard

        app = Guard(build_app(folder, limits), port, token)
        # The log would repeat the token.
        config = uvicorn.Config(
            app, log_level="critical", ws="none", proxy_headers=False, server_header=False, timeout_graceful_shutdown=1
        )
        uvicorn.Server(config).run([listener])

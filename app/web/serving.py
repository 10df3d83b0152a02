"""Running the server on this machine's own address."""

import gc
import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from xenogym.envs.core import InputError
from xenogym.envs.files.text import reason

ADDRESS = "127.0.0.1"
USUAL_PORT = 8765  # a fixed one, so that open tabs find a server that was restarted


def listen(port: int | None) -> socket.socket:
    """With no port named, the usual one or else any that is free."""
    try:
        listener = socket.create_server((ADDRESS, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is not None:
            raise InputError(f"cannot listen on port {port}: {reason(error)}") from None
        listener = socket.create_server((ADDRESS, 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def make_server(app: FastAPI) -> uvicorn.Server:
    settings = uvicorn.Config(
        app, log_level="warning", proxy_headers=False, ws="none", limit_concurrency=256
    )
    return uvicorn.Server(settings)


def serve(app: FastAPI, port: int | None, browser: bool, page: str = "") -> None:
    with listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{ADDRESS}:{listener.getsockname()[1]}/{page}"
        print(f"Open {address} in a browser. Ctrl-C stops the server.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        gc.freeze()  # or collecting among all that was imported would stall a reply now and then
        make_server(app).run([listener])

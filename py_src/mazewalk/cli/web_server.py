"""A static file server on the loopback address."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..model.errors import MazeError

_USUAL_PORT = 8000


class Handler(SimpleHTTPRequestHandler):
    # Some systems map .js to text/plain, which browsers refuse for modules.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def serve(site: Path, port: int | None) -> None:
    handler = partial(Handler, directory=str(site))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", _USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise MazeError(f"Port {port} cannot be used: {error}.") from None
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(f"Mazewalk is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()

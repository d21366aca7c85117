"""A static file server on the loopback address."""

import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from ..model.errors import MazeError

_USUAL_PORT = 8000
# A service worker answers for all that lies under its folder, even once we have stopped. At the
# root, it would show Mazewalk in place of the next program to use this port.
_FOLDER = "/mazewalk/"
# Version 1 did leave one at the root. A browser that has it fetches this as its update.
_RETIRING_WORKER = b"""\
oninstall = () => skipWaiting();
onactivate = (event) => event.waitUntil(retire());
async function retire() {
  const { scope } = registration;
  const tabs = await clients.matchAll({ type: "window" });
  await registration.unregister();
  await fetch(scope, { cache: "reload" }); // puts the old page out of the browser's own cache
  for (const name of await caches.keys())
    if (name.startsWith(`mazewalk ${scope} `)) await caches.delete(name);
  for (const tab of tabs) {
    const { pathname, search, hash } = new URL(tab.url);
    if (["/", "/index.html"].includes(pathname)) tab.navigate(`%b${search}${hash}`);
  }
}
""" % _FOLDER.encode()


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


class FolderHandler(Handler):
    """Serves the site under its own folder. The origin is version 1's, and so are the drafts."""

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(_FOLDER[:-1]))

    def send_head(self) -> BinaryIO | None:
        address = urlsplit(self.path)
        if address.path.startswith(_FOLDER):
            return super().send_head()
        if address.path == "/service-worker.js":
            self._begin(HTTPStatus.OK, "Content-Type", "text/javascript")
            return BytesIO(_RETIRING_WORKER)
        if address.path in ("/", "/index.html", _FOLDER[:-1]):
            self._begin(
                HTTPStatus.FOUND, "Location", _FOLDER + (address.query and f"?{address.query}")
            )
        else:
            self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def _begin(self, status: HTTPStatus, header: str, value: str) -> None:
        self.send_response(status)
        self.send_header(header, value)
        self.send_header("Cache-Control", "no-store")  # the port is not ours for good
        self.end_headers()


class Server(ThreadingHTTPServer):
    def server_bind(self) -> None:
        # Elsewhere this only spares the wait after a restart. On Windows it takes a busy port.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def serve(site: Path, port: int | None) -> None:
    handler = partial(FolderHandler, directory=str(site))
    try:
        server = Server(("127.0.0.1", _USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise MazeError(f"Port {port} cannot be used: {error}.") from None
        server = Server(("127.0.0.1", 0), handler)
    address = f"http://127.0.0.1:{server.server_port}{_FOLDER}"
    print(f"Mazewalk is at {address} (Ctrl-C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()

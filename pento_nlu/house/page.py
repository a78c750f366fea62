"""pyrobosim's own picture of the house, served to a browser on this machine."""

import logging
import os
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

from pyrobosim.web import create_app
from werkzeug.serving import make_server


@contextmanager
def serving(world: Any) -> Iterator[str]:
    """Gives the page's address, which is on loopback and at a port that happens to be free."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", 0, create_app(world, "pento_nlu").server, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.port}"
    # Without a desktop, a text browser would take over the terminal.
    if os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        yield address
    finally:
        server.shutdown()

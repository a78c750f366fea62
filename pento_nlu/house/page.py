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

# The page's buttons would move the robot, or replace it, behind the driver's back.
_WATCH_ONLY = "<style>button:not(.modebar-btn) {display: none !important}</style>"


@contextmanager
def serving(world: Any) -> Iterator[str]:
    """Gives the page's address, which is on loopback and at a port that happens to be free."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    app = create_app(world, "pento_nlu")
    app.index_string = app.index_string.replace("</head>", f"{_WATCH_ONLY}</head>")
    server = make_server("127.0.0.1", 0, app.server, threaded=True)
    Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.port}"
    # Without a desktop, a text browser would take over the terminal.
    if os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        Thread(target=webbrowser.open, args=[address], daemon=True).start()
    try:
        yield address
    finally:
        server.shutdown()

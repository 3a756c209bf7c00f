"""Serves a folder for as long as a test needs it."""

import threading
from contextlib import contextmanager

from arkham_rules_core.cli.serving import listen


@contextmanager
def hosted(folder, port=0):
    """Yield the origin. Afterwards, nothing listens there."""
    with listen(folder, port) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

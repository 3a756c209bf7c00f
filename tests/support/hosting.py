"""Serves a folder for as long as a test needs it."""

import threading
from contextlib import contextmanager
from functools import partial

from arkham_rules_core.site.build.server import _Handler, listen


class _Unchanging(_Handler):
    """Lets the browser keep what it has, which halves the time to open the next page."""

    def send_header(self, keyword, value):
        super().send_header(keyword, "max-age=3600" if keyword == "Cache-Control" else value)


@contextmanager
def hosted(folder, port=0, unchanging=False):
    """Yield the origin. Afterwards, nothing listens there."""
    with listen(folder, port) as server:
        if unchanging:
            server.RequestHandlerClass = partial(_Unchanging, directory=str(folder))
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

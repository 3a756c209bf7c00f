"""A script that ends a build's programs and deletes its folder, however the build ended.

Each line of its input lists the programs that are running. The input ends when the build closes
it, or is killed. It imports only the standard library, so that it starts at once.
"""

import os
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path


def sweep(folder: Path) -> None:
    running = ["", *sys.stdin][-1]
    for pid in map(int, running.split()):
        with suppress(OSError):  # It has ended.
            if sys.platform == "win32":
                os.kill(pid, signal.SIGTERM)
            else:
                os.killpg(pid, signal.SIGKILL)
    for _attempt in range(20):  # A program may finish one more file as it is killed.
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(0.05)


if __name__ == "__main__":
    sweep(Path(sys.argv[1]))

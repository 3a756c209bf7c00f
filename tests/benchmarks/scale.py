"""Ten times the pages or locations against once, and a rebuild against a full build."""

import os
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from arkham_rules_core.card_game import Enemy, Game, Investigator, move_enemies
from arkham_rules_core.site.runtime.packer import runtime_files
from support import DOCS
from support.small_site import write_pages

PAGES, LOCATIONS = 100, 1000
MOST_GROWTH = 12
EDITED = "board-game/combat.md"
# The command, on another folder of pages.
COMMAND = """import sys, pathlib
from arkham_rules_core.cli import main
from arkham_rules_core.site.build import sphinx_runs
sphinx_runs.DOCS = pathlib.Path(sys.argv.pop(1))
main()"""


def command(docs, cache, *arguments):
    """Its seconds, and the peak memory of its largest process."""
    start = perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-c", COMMAND, docs, *arguments],
        env={**os.environ, "XDG_CACHE_HOME": str(cache)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    errors = process.stderr.read().decode()
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments[0]} failed:\n{errors}")
    return perf_counter() - start, usage.ru_maxrss


def with_new_cache(folder):
    """With the packed runtime in it, which is made once and does not depend on the pages."""
    shutil.copytree(
        next(iter(runtime_files().values())).parent,
        folder / "cache/arkham-rules/runtime",
        copy_function=os.symlink,
    )
    return folder / "cache"


def pages(count):
    with TemporaryDirectory() as scratch:
        docs, cache = write_pages(Path(scratch), count), with_new_cache(Path(scratch))
        checked = command(docs, cache, "check", docs)
        return checked, command(docs, cache, "build", "--language=en", f"--out={scratch}/out")


def rebuild():
    with TemporaryDirectory() as scratch:
        docs, cache = shutil.copytree(DOCS, Path(scratch, "docs")), with_new_cache(Path(scratch))
        full, _memory = command(docs, cache, "build", f"--out={scratch}/out")
        # A translated sentence cannot change alone, so the edit is to a scenario's Python.
        text = (docs / EDITED).read_text("utf-8")
        (docs / EDITED).write_text(text.replace("\n>>> game =", "\n>>> edited = 1\n>>> game =", 1))
        again, _memory = command(docs, cache, "build", f"--out={scratch}/out")
        if "edited" not in Path(scratch, "out/ro", EDITED).with_suffix(".html").read_text("utf-8"):
            sys.exit("The rebuild missed the edit.")
    return full, again


def hunt(locations):
    """From one corner of a grid, ten wide, to an investigator in the other."""
    rows = [[f"{row}-{column}" for column in range(10)] for row in range(locations // 10)]
    hunter, ada = Enemy("prowler", at=rows[0][0], hunter=True), Investigator("Ada", at=rows[-1][0])
    game = Game(
        investigators=[ada], enemies=[hunter], connections=[*rows, *zip(*rows, strict=True)]
    )
    start = process_time()
    move_enemies(game)
    assert hunter.at == "1-0"
    return process_time() - start


def hunts(locations):
    seconds = min(hunt(locations) for _ in range(15))
    tracemalloc.start()
    hunt(locations)
    memory = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, memory


def main():
    few, many = pages(PAGES), pages(10 * PAGES)
    missed = False
    for name, small, large in [
        (f"Checking {10 * PAGES} pages against {PAGES}", few[0], many[0]),
        (f"Building {10 * PAGES} pages against {PAGES}", few[1], many[1]),
        (f"A hunter on {10 * LOCATIONS} locations", hunts(LOCATIONS), hunts(10 * LOCATIONS)),
    ]:
        time, memory = (after / before for before, after in zip(small, large, strict=True))
        missed |= max(time, memory) > MOST_GROWTH
        print(
            f"{name}: {time:.1f} times the time ({large[0]:.3g} s against {small[0]:.3g} s),"
            f" {memory:.1f} times the memory (target {MOST_GROWTH})"
        )
    full, again = rebuild()
    print(
        f"Rebuilding after one edit: {again / full:.2f} of a full build"
        f" ({again:.1f} s against {full:.1f} s)"
    )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

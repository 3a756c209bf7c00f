"""`arkham-rules new`: writes a file from which to start one's own rulings."""

import os
import shlex
import subprocess
from pathlib import Path

import click

from arkham_rules_core.site.markdown_files import is_markdown
from arkham_rules_core.site.terminal import show

STARTER = Path(__file__).with_name("starter.md")


@click.command()
@click.argument("path", default="my-rulings.md", type=click.Path(path_type=Path, readable=False))
def new(path: Path) -> None:
    """Write a starter file of rulings, by default my-rulings.md. It never overwrites."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise click.UsageError(f"{path} is a folder. Name a file: {path / 'my-rulings.md'}")
    if os.path.lexists(path):
        raise click.UsageError(f"{path} already exists, and is left as it is. Give another name.")
    if not is_markdown(path):
        raise click.UsageError(f"End the name in .md, so that check finds it: {path}.md")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(STARTER.read_bytes())
    except OSError as error:
        raise click.UsageError(
            f"Cannot write {error.filename or path}: {error.strerror}."
        ) from None
    typed = subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))
    show(f"Wrote {path}. Edit it, then run: arkham-rules check {typed}")

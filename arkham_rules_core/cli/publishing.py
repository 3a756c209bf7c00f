"""Copies a finished build into a folder, and removes only files that an earlier build wrote."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from ..glossary import LANGUAGES

ROOT_FILES = ("index.html", "404.html", "sitemap.xml")
_MANIFEST = ".arkham-rules-files"


class BadDestination(ValueError):
    """The output folder cannot be used."""


def check_destination(out: Path) -> None:
    """Refuse a folder in which the site would overwrite someone's own files."""
    if blocker := next((each for each in (out, *out.parents) if each.is_file()), None):
        raise BadDestination(f"{blocker} is a file. Give a folder.")
    ours = [each for each in LANGUAGES if (out / each / _MANIFEST).exists()]
    names = [each for each in LANGUAGES if each not in ours] + ([] if ours else [*ROOT_FILES])
    for name in names:
        if (out / name).exists():
            raise BadDestination(
                f"{out / name} was not written by arkham-rules. Move it, or give another folder."
            )


def publish(built: Path, out: Path, languages: Sequence[str]) -> None:
    for language in languages:
        source, folder = built / language, out / language
        manifest = folder / _MANIFEST
        files = sorted(
            each.relative_to(source).as_posix() for each in source.rglob("*") if each.is_file()
        )
        earlier = manifest.read_text(encoding="utf-8").splitlines() if manifest.exists() else []
        folder.mkdir(parents=True, exist_ok=True)
        for name in set(earlier) - set(files):
            if (folder / name).resolve().is_relative_to(folder.resolve()):
                (folder / name).unlink(missing_ok=True)
        manifest.write_text("\n".join(files), encoding="utf-8")
        shutil.copytree(source, folder, dirs_exist_ok=True)
    for name in ROOT_FILES:
        shutil.copyfile(built / name, out / name)

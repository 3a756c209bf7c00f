"""Puts a finished build in a folder, and removes only files that an earlier build wrote."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from ..glossary import LANGUAGES
from .caching import cache_folder, name_for
from .replacing import replace_files

ROOT_FILES = ("index.html", "404.html", "sitemap.xml", "front-door.js")
_MANIFEST = ".arkham-rules-files"
_Entries = set[tuple[str, str]]
"""The name and hash of each file that a build wrote into a language's folder."""


class BadDestination(ValueError):
    """The output folder cannot be used."""


def check_destination(out: Path) -> None:
    """Refuse a folder in which the site would overwrite someone's own files."""
    if blocker := next((each for each in (out, *out.parents) if each.is_file()), None):
        raise BadDestination(f"{blocker} is a file. Give a folder.")
    ours = [each for each in LANGUAGES if (out / each / _MANIFEST).exists()]
    names = [each for each in LANGUAGES if each not in ours] + ([] if ours else [*ROOT_FILES])
    for path in (out / name for name in names):
        if path.is_file() or any(_files(path)):
            raise _in_the_way(path)


def publish(built: Path, out: Path, languages: Sequence[str]) -> None:
    """Replace the site in `out`, or on any error leave it as it was."""
    (locks := cache_folder() / "locks").mkdir(parents=True, exist_ok=True)
    with FileLock(locks / name_for(out.resolve())):
        check_destination(out)
        first: dict[Path, bytes] = {}
        files: dict[Path, Path] = {}
        last: dict[Path, bytes | None] = {}
        for language in languages:
            source, folder = built / language, out / language
            old = _read_manifest(folder)
            new = {(each.relative_to(source).as_posix(), _hash(each)) for each in _files(source)}
            old_names, new_names = ({name for name, _hash in each} for each in (old, new))
            for name in new_names - old_names:
                _check_free(folder / name)
            files |= {folder / name: source / name for name in sorted(new_names)}
            # If it is killed part way, the next build must know the files of both.
            first[folder / _MANIFEST] = _manifest(old | new)
            last |= dict.fromkeys(_unchanged(folder, {e for e in old if e[0] not in new_names}))
            last[folder / _MANIFEST] = _manifest(new)
        for name in ROOT_FILES:
            if (out / name).is_dir():
                raise _in_the_way(out / name)
            files[out / name] = built / name
        changed = [(path, new) for path, new in files.items() if not _same(path, new)]
        replace_files(out, [*first.items(), *changed, *last.items()])
        for path in (path for path, new in last.items() if new is None):
            with suppress(OSError):  # At the first folder that still holds something.
                for folder in path.relative_to(out).parents[:-1]:
                    (out / folder).rmdir()


def _in_the_way(path: Path) -> BadDestination:
    return BadDestination(
        f"{path} was not written by arkham-rules. Move it, or give another folder."
    )


def _check_free(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise _in_the_way(path)
    if blocker := next((each for each in path.parents if each.is_file()), None):
        raise _in_the_way(blocker)


def _unchanged(folder: Path, entries: _Entries) -> Iterator[Path]:
    """A file that someone has edited or replaced is theirs. An older manifest has no hashes."""
    for name, digest in sorted(entries):
        path = folder / name
        inside = path.resolve().is_relative_to(folder.resolve())
        if inside and path.is_file() and digest in ("", _hash(path)):
            yield path


def _files(folder: Path) -> Iterator[Path]:
    return (each for each in folder.rglob("*") if each.is_file())


def _hash(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()[:16]


def _same(path: Path, new: Path) -> bool:
    return path.is_file() and path.read_bytes() == new.read_bytes()


def _read_manifest(folder: Path) -> _Entries:
    path = folder / _MANIFEST
    lines = path.read_text("utf-8", "replace").splitlines() if path.exists() else []
    return {(name, digest) for name, _tab, digest in (line.partition("\t") for line in lines)}


def _manifest(entries: _Entries) -> bytes:
    return "".join(f"{name}\t{digest}\n" for name, digest in sorted(entries)).encode()

"""Puts a finished build in a folder, and changes only files that are as a build left them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from arkham_rules_core.language.languages import LANGUAGES
from arkham_rules_core.site.manifests import (
    MANIFEST,
    Entries,
    entries_of,
    manifest,
    read_manifest,
    untouched,
)

from .atomic_changes import replace_files
from .first_release_files import unlisted_files

# The site works with a host's own version of these.
_REPLACEABLE = ("index.html", "404.html", "sitemap.xml")
_MOST_NAMED = 10


class BadDestination(ValueError):
    """The output folder cannot be used."""


def languages_in(out: Path) -> list[str]:
    return [each for each in LANGUAGES if (out / each / MANIFEST).exists()]


def check_destination(out: Path) -> None:
    """Refuse, before the wait for a build, a folder that holds someone's own site."""
    if blocker := next((each for each in (out, *out.parents) if each.is_file()), None):
        raise BadDestination(f"{blocker} is a file. Give a folder.")
    held, ours = languages_in(out), _names(_ours_at_the_top(out))
    names = [each for each in LANGUAGES if each not in held]
    if not held and not ours:
        names.append("index.html")
    paths = [out / name for name in names]
    _refuse([path for path in paths if path.is_file() or any(_files(path))])


def publish(built: Path, out: Path, languages: Sequence[str]) -> list[Path]:
    """Replace the site in `out`, or on any error leave it as it was.

    Returns the files that a build would have replaced or deleted, had they not been the user's.
    """
    check_destination(out)
    top = entries_of(built, filter(Path.is_file, built.iterdir()))
    ours = _ours_at_the_top(out)
    kept = [path for path in _in_the_way(built, out, ours, top) if _may_stay(path)]
    folders = [
        (
            built / each,
            out / each,
            untouched(out / each, read_manifest(out / each)),
            entries_of(built / each, _files(built / each)),
        )
        for each in languages
    ]
    folders.append((built, out, ours, {each for each in top if out / each[0] not in kept}))
    _refuse([path for folder in folders for path in _in_the_way(*folder)])
    first: dict[Path, bytes] = {}
    files: dict[Path, Path] = {}
    last: dict[Path, bytes | None] = {}
    for source, folder, old, new in folders:
        # If it is killed part way, the next build must know the files of both.
        first[folder / MANIFEST] = manifest(old | new)
        files |= {folder / name: source / name for name in sorted(_names(new))}
        last |= {folder / name: None for name in sorted(_names(old) - _names(new))}
        last[folder / MANIFEST] = manifest(new)
        edited = _names(read_manifest(folder)) - _names(old | new)
        kept += [folder / name for name in sorted(edited) if (folder / name).exists()]
    changed = [(path, new) for path, new in files.items() if not _same(path, new)]
    replace_files(out, [*first.items(), *changed, *last.items()])
    for path in (path for path, new in last.items() if new is None):
        with suppress(OSError):  # At the first folder that still holds something.
            for folder in path.relative_to(out).parents[:-1]:
                (out / folder).rmdir()
    return list(dict.fromkeys(kept))


def _ours_at_the_top(out: Path) -> Entries:
    return untouched(out, read_manifest(out) | entries_of(out, unlisted_files(out)))


def _in_the_way(source: Path, folder: Path, old: Entries, new: Entries) -> Iterator[Path]:
    """What the user would lose if the new files were written."""
    for name in sorted(_names(new) - _names(old)):
        path = folder / name
        if (path.exists() or path.is_symlink()) and not _same(path, source / name):
            yield path
        yield from filter(Path.is_file, path.parents)


def _may_stay(path: Path) -> bool:
    return path.name in _REPLACEABLE and not path.is_dir()


def _refuse(paths: Sequence[Path]) -> None:
    if not paths:
        return
    first, *others = dict.fromkeys(paths)
    lines = [f"{first} was not written by arkham-rules, or has been changed since."]
    if others:
        lines += ["The same goes for:", *(f"  {each}" for each in others[:_MOST_NAMED])]
    if others[_MOST_NAMED:]:
        lines.append(f"  and {len(others) - _MOST_NAMED} more")
    lines.append("Nothing was written. Move or delete what is in the way, or give another folder.")
    raise BadDestination("\n".join(lines))


def _names(entries: Entries) -> set[str]:
    return {name for name, _digest in entries}


def _files(folder: Path) -> Iterator[Path]:
    return filter(Path.is_file, folder.rglob("*"))


def _same(path: Path, new: Path) -> bool:
    return path.is_file() and path.read_bytes() == new.read_bytes()

"""Finds the strings to translate, and what a catalog gets wrong about them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from arkham_rules_core.glossary import GAMES
from arkham_rules_core.glossary import LOCALE as CORE_LOCALE

from .fidelity import fault
from .interface import CONF, LOCALE, game_of_page

_CORE = CORE_LOCALE.parent
_KEYWORDS = {"_": None, "Plural": (1, 2)}


def code_catalogs() -> Iterator[tuple[Path, str, Catalog]]:
    """The folder, domain and strings of each catalog that comes from code."""
    games = {name: sorted((_CORE / name.replace("-", "_")).rglob("*.py")) for name in GAMES}
    for domain, files in games.items():
        yield CORE_LOCALE, domain, _extract(files, _CORE)
    folders = (_CORE, _CORE / "diagrams", _CORE / "scenarios")
    yield (
        CORE_LOCALE,
        "common",
        _extract([path for each in folders for path in sorted(each.glob("*.py"))], _CORE),
    )
    # The live tools: one catalog for what they share, and one for each family.
    for marker in sorted((_CORE / "live").rglob("__init__.py")):
        domain = "-".join(marker.parent.relative_to(_CORE).parts)
        yield CORE_LOCALE, domain, _extract(sorted(marker.parent.glob("*.py")), _CORE)
    files = [*sorted(CONF.glob("arkham_sphinx/**/*.py")), *sorted(CONF.glob("templates/**/*.html"))]
    yield LOCALE, "interface", _extract(files, CONF)


def _extract(files: Iterable[Path], root: Path) -> Catalog:
    catalog = Catalog()
    for path in files:
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        for _line, message, _comments, _context in extract_from_file(method, path, _KEYWORDS):
            catalog.add(message, locations=[(path.relative_to(root).as_posix(), 0)])
    return catalog


def page_catalog(messages: Iterable[str]) -> Catalog:
    catalog = Catalog()
    for message in messages:
        catalog.add(message)
    return catalog


def read_catalog(path: Path, language: str) -> Catalog:
    if not path.exists():
        return Catalog(locale=language, fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def problems(wanted: Catalog, path: Path, language: str) -> Iterator[tuple[int, str]]:
    """Each missing, stale or broken entry of the catalog at `path`, with its line."""
    catalog = read_catalog(path, language)
    domain = path.with_suffix("").as_posix().rpartition("LC_MESSAGES/")[2]
    game = game_of_page(domain)
    for source in wanted:
        if not source.id:
            continue
        entry = catalog.get(source.id)
        if entry is None or not all(_forms(entry.string)):
            yield (
                (entry and entry.lineno) or 1,
                f"Missing translation ({language}): {_short(source)}",
            )
        elif entry.fuzzy or _forms(entry.id) != _forms(source.id):
            yield entry.lineno or 1, f"Stale translation ({language}), to review: {_short(source)}"
        elif problem := _broken(entry, language, game):
            yield entry.lineno or 1, f"Broken translation ({language}), {problem}: {_short(source)}"
    for entry in catalog:
        if entry.id and entry.id not in wanted:
            yield (
                entry.lineno or 1,
                f"Stale translation ({language}), no longer used: {_short(entry)}",
            )


def _broken(entry: Message, language: str, game: str | None) -> str | None:
    english = _forms(entry.id)[-1]
    return next(
        filter(None, (fault(english, form, language, game) for form in _forms(entry.string))), None
    )


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _short(message: Message) -> str:
    text = _forms(message.id)[0]
    return f'"{text[:70]}{"…" if text[70:] else ""}"'

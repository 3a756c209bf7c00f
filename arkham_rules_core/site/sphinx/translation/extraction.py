"""Finds the strings to translate, and what a catalog gets wrong about them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from arkham_rules_core.language.bundled import LOCALE as CORE_LOCALE
from arkham_rules_core.language.glossary import GAMES
from arkham_rules_core.site.paths import CONF, PACKAGE

from .interface import LOCALE, game_of_page
from .translation_lint import fault

_KEYWORDS = {"_": None, "Plural": (1, 2)}


def code_catalogs() -> Iterator[tuple[Path, str, Catalog]]:
    """The folder, domain and strings of each catalog that comes from code."""
    for game in GAMES:
        yield CORE_LOCALE, game, _extract(_modules(game.replace("-", "_")))
    shared = _modules("engine", "language", "diagrams", "narration", "scenarios")
    yield CORE_LOCALE, "common", _extract(shared)
    # The live tools: one catalog for what they share, and one for each family.
    yield CORE_LOCALE, "live", _extract(sorted((PACKAGE / "live").glob("*.py")))
    for marker in sorted((PACKAGE / "live").glob("*/**/__init__.py")):
        if (family := marker.parent).name != "tools":
            yield CORE_LOCALE, f"live-{family.name}", _extract(sorted(family.glob("*.py")))
    templates = sorted(CONF.glob("templates/**/*.html"))
    yield LOCALE, "interface", _extract([*_modules("site/sphinx"), *templates])


def _modules(*folders: str) -> list[Path]:
    return [path for folder in folders for path in sorted((PACKAGE / folder).rglob("*.py"))]


def _extract(files: Iterable[Path]) -> Catalog:
    catalog = Catalog()
    for path in files:
        method = "python" if path.suffix == ".py" else "jinja2.ext:babel_extract"
        root = CONF if path.is_relative_to(CONF) else PACKAGE
        for _line, message, _comments, _context in extract_from_file(method, path, _KEYWORDS):
            catalog.add(message, locations=[(path.relative_to(root).as_posix(), 0)])
    return catalog


def page_catalog(messages: Iterable[str]) -> Catalog:
    catalog = Catalog()
    for message in messages:
        catalog.add(message)
    return catalog


def read_catalog(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def problems(wanted: Catalog, path: Path, language: str) -> Iterator[tuple[int, str]]:
    """Each missing, stale or broken entry of the catalog at `path`, with its line."""
    catalog = read_catalog(path)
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
    english, (first, *others) = _forms(entry.id), _forms(entry.string)
    pairs = [(english[0], first), *((english[-1], form) for form in others)]
    if entry.pluralizable:  # A singular may write its count as a word.
        pairs[0] = (english[0].replace("{count}", ""), first.replace("{count}", ""))
    return next(filter(None, (fault(*pair, language, game) for pair in pairs)), None)


def _forms(text: str | Iterable[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _short(message: Message) -> str:
    text = _forms(message.id)[0]
    return f'"{text[:70]}{"…" if text[70:] else ""}"'

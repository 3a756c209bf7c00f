"""The site's languages, as `languages.toml` describes them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .bundled import bundled_toml


@dataclass(frozen=True)
class Language:
    name: str
    """What the language calls itself."""
    credit: str = ""
    """Who translated it. This heads each catalog."""
    plural_forms: str = ""
    """As in a gettext header, if Babel does not know them or gives more than we need."""
    articles: Sequence[str] = ()
    """What an A to Z ignores at the start of a heading."""
    encodings: Sequence[str] = ()
    """The older encodings in which its speakers still save files."""
    english_names: bool = False
    """Its players hold English components, so the glossary may leave out printed names."""
    slips: Mapping[str, str] = field(default_factory=dict)
    """Patterns that no translation may hold, each with what to do instead."""
    forms: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """How a name is inflected: see `grammar`."""


LANGUAGES = {
    code: Language(**fields) for code, fields in bundled_toml("language/languages.toml").items()
}
TRANSLATED = list(LANGUAGES)[1:]

"""What the build knows about each rule, ruling and scenario."""

from dataclasses import dataclass, field
from typing import ClassVar

from sphinx.environment import BuildEnvironment

from arkham_rules_core.scenarios import Scenario

from .citations import Citation


@dataclass
class Record:
    kind: ClassVar[str]
    id: str
    docname: str
    game: str
    location: str
    """The file and line, for messages."""
    title: str = ""

    @property
    def anchor(self) -> str:
        return f"{self.kind}-{self.id}"


@dataclass(kw_only=True)
class Claim(Record):
    sources: list[Citation]
    basis: str | None
    text: str = ""
    """A rule's text or a ruling's verdict, in the language being built."""
    shared_text: str = ""
    """The same, without what holds in only one ruleset."""
    by_ruleset: dict[str, str] = field(default_factory=dict)
    explanation: str = ""
    """What follows a ruling's verdict."""
    also: str = ""


@dataclass(kw_only=True)
class Rule(Claim):
    kind = "rule"
    text_only: bool


@dataclass(kw_only=True)
class Ruling(Claim):
    kind = "ruling"
    asked: str | None
    ruleset: str | None = None
    """For the card game: "both", "differs", "classic" or "2026"."""
    scenarios: list[str]


@dataclass(kw_only=True)
class Example(Record):
    kind = "scenario"
    scenario: Scenario
    cites: list[str]


@dataclass
class Records:
    rules: dict[str, Rule] = field(default_factory=dict)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    scenarios: dict[str, Example] = field(default_factory=dict)
    tables: dict[str, str] = field(default_factory=dict)
    """The page of each look-up table."""

    def of_kind(self, kind: str) -> dict[str, Record]:
        table: dict[str, Record] = getattr(self, f"{kind}s")
        return table


def records(env: BuildEnvironment) -> Records:
    found: Records = env.get_domain("arkham").data.setdefault("records", Records())
    return found

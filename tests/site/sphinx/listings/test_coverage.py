"""The list of which rules cover each entry of the card game's sources."""

import re
from hashlib import sha256

import pytest

from arkham_rules_core.site.sphinx.listings import coverage
from support import DOCS

HEADINGS = {
    "reference": (266, "309ce37fd7d1"),
    "reference-app": (13, "97d162107d55"),
    "card-faq": (69, "acd5b87c3055"),
    "grimoire": (160, "3a5dae46b952"),
}
"""How many each source has, and a digest of them as they were taken from it."""
each_source = pytest.mark.parametrize("source", HEADINGS)


@each_source
def test_no_entry_is_missing_added_or_renamed(source):
    headings = sorted(coverage.entries(source))
    digest = sha256("\n".join(headings).encode()).hexdigest()[:12]
    assert (len(headings), digest) == HEADINGS[source]


@each_source
def test_every_rule_that_is_named_exists(source):
    text = "".join(path.read_text("utf-8") for path in (DOCS / "card-game").rglob("*.md"))
    rules = set(re.findall(r"^:+\{rule\} (\S+)", text, re.MULTILINE))
    named = {rule for entry in coverage.entries(source).values() for rule in entry.rules}
    assert named - rules == set()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('"Aloof" = []\n"Aloof" = ["aloof"]', "overwrite"),
        ('"Aloof" = "aloof"', '"Aloof" is'),
        ('"Aloof" = { partly = [] }', '"Aloof" is'),
    ],
)
def test_a_doubled_or_malformed_entry_is_refused(tmp_path, monkeypatch, text, error):
    monkeypatch.setattr(coverage, "FOLDER", tmp_path)
    (tmp_path / "reference.toml").write_text(text, "utf-8")
    with pytest.raises(ValueError, match=error):
        coverage.entries("reference")

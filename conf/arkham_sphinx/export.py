"""Writes `rules.json`, for other sites and bots."""

import json
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from arkham_rules_core.glossary import Glosser

from .interface import interface
from .records import Claim, Record, records


def connect(app: Sphinx) -> None:
    app.connect("doctree-read", _collect_texts)
    app.connect("build-finished", _write)


def _collect_texts(app: Sphinx, doctree: nodes.document) -> None:
    """Note each title and text, now that the page is translated."""
    for node in doctree.findall(nodes.Element):
        if "arkham" not in node:
            continue
        kind, id = node["arkham"]
        record = records(app.env).of_kind(kind)[id]
        blocks = [each for each in node.children if isinstance(each, nodes.Element)]
        if isinstance(blocks[0], nodes.title) or {"rule-title", "shows"} & set(
            blocks[0]["classes"]
        ):
            record.title = _plain(blocks.pop(0))
        if isinstance(record, Claim):
            said = blocks[:1] if kind == "ruling" else [b for b in blocks if "arkham" not in b]
            paragraphs = [each for block in said for each in block.findall(nodes.paragraph)]
            record.text = "\n".join(map(_plain, paragraphs))


def _plain(node: nodes.Element) -> str:
    return node.astext().replace("\n", " ")


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    found, words = records(app.env), interface(app.config.language)

    def common(record: Record) -> dict[str, object]:
        url = f"{app.builder.get_target_uri(record.docname)}#{record.anchor}"
        return {"id": record.id, "game": record.game, "url": url}

    def sources(claim: Claim) -> list[dict[str, object]]:
        return [
            {
                "id": citation.key,
                "document": words.gettext(citation.document.title),
                "version": words.gettext(citation.document.version),
                "entry": citation.entry_text(words),
                "url": citation.url,
                "first_hand": citation.document.first_hand,
            }
            for citation in claim.sources
        ]

    def described(claim: Claim, title: str, text: str, scenarios: list[str]) -> dict[str, object]:
        # A rule's text stands alone, while a verdict is read after its question.
        glosser = Glosser(app.config.language, claim.game)
        return common(claim) | {
            title: glosser.text(claim.title) if claim.kind == "ruling" else claim.title,
            text: glosser.text(claim.text),
            "basis": claim.basis,
            "sources": sources(claim),
            "scenarios": scenarios,
        }

    examples = found.scenarios.values()
    rules = [
        described(rule, "title", "text", [each.id for each in examples if rule.id in each.cites])
        for rule in found.rules.values()
    ]
    rulings = [
        described(each, "question", "verdict", each.scenarios) | {"ruleset": each.ruleset}
        for each in found.rulings.values()
    ]
    scenarios = [common(each) | {"vary": each.scenario.vary} for each in examples]
    data = {"format": 1, "rules": rules, "rulings": rulings, "scenarios": scenarios}
    text = json.dumps(data, ensure_ascii=False, indent=1)
    Path(app.outdir, "rules.json").write_text(text + "\n", encoding="utf-8")

from types import SimpleNamespace

import pytest
from babel.messages.catalog import Catalog

from arkham_rules_core.site.sphinx.translation import page_catalogs
from arkham_rules_core.site.sphinx.translation.extraction import (
    code_catalogs,
    problems,
    read_catalog,
)
from arkham_rules_core.site.sphinx.translation.update_catalogs import update_catalog


def wanted(*messages):
    catalog = Catalog()
    for message in messages:
        catalog.add(message)
    return catalog


def test_steps_labels_and_templates_are_all_extracted():
    found = {domain: catalog for _, domain, catalog in code_catalogs()}
    assert "Terror never falls." in found["board-game"]
    assert "{investigator} discovers {count} clue." in found["card-game"]
    assert "White arrow" in found["common"]
    assert "Previous" in found["interface"]


def test_the_build_warns_of_an_untranslated_step(monkeypatch, tmp_path):
    warnings = []
    monkeypatch.setattr(
        page_catalogs, "code_catalogs", lambda: [(tmp_path, "common", wanted("New."))]
    )
    monkeypatch.setattr(
        page_catalogs.logger, "warning", lambda text, location: warnings.append(text)
    )
    config = SimpleNamespace(
        language="ro", arkham_page_catalogs=tmp_path, arkham_code_is_checked=False
    )
    page_catalogs._check_code(SimpleNamespace(config=config))
    assert warnings == ['Missing translation (ro): "New."']


@pytest.mark.parametrize(
    ("text", "cause"), [("Stă.", "{fields}"), ("{who} a\u015fteaptă.", "cedilla")]
)
def test_a_broken_entry_is_reported(tmp_path, text, cause):
    (path := tmp_path / "a.po").write_text(f'msgid "{{who}} stays."\nmsgstr "{text}"\n', "utf-8")
    [(_, problem)] = problems(wanted("{who} stays."), path, "ro")
    assert cause in problem


def test_updating_keeps_translations_and_flags_reworded_ones(tmp_path):
    (path := tmp_path / "a.po").write_text(
        'msgid "Kept."\nmsgstr "Gardé."\n\nmsgid "Terror rises by 1."\nmsgstr "Elle monte."\n',
        "utf-8",
    )
    update_catalog(
        wanted("Kept.", "Terror rises by 2.", ("{count} die", "{count} dice")), path, "ro"
    )
    catalog = read_catalog(path)
    assert (catalog["Kept."].string, catalog["Kept."].fuzzy) == ("Gardé.", False)
    assert catalog["Terror rises by 2."].fuzzy
    assert len(catalog["{count} die"].string) == 3

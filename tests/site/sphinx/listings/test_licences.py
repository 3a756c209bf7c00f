from arkham_rules_core.site.sphinx.listings.licences import notices
from support import LANGUAGES
from support.pages import page


def test_every_page_leads_to_the_notices(site):
    for language in LANGUAGES:
        assert page(site / language / "board-game/combat.html").select("a[href='../licences.html']")
        folds = page(site / language / "licences.html").select(".licences details")
        texts = {each.summary.text.partition(" (")[0]: each.text for each in folds}
        assert "Pradyun Gedam" in texts["Furo"]
        assert "Permission is hereby granted" in texts["Pagefind"]
        assert "https://github.com/pyodide/pyodide" in texts["Pyodide"]
        assert "Redistribution and use" in texts["NetworkX"]


def test_what_is_compiled_into_the_search_has_a_notice():
    texts = {each.name: each.text for each in notices(live=False)}
    assert "Martin Porter" in texts["Snowball"]
    assert "https://blueoakcouncil.org/license/1.0.0" in texts["minicbor"]


def test_no_notice_is_empty_and_none_is_for_what_is_not_served():
    assert all(len(each.text) > 200 for each in notices(live=True))
    assert "Pyodide" not in [each.name for each in notices(live=False)]

import unicodedata

import pytest

from arkham_rules_core.language.folding import ascii_slug, folded, slug
from arkham_rules_core.site.build.house_pages import read_house_pages


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Prêtre Goule", "pretre goule"),
        ("« Cœur » d’Æther !", " coeur  daether "),
        ("Vrăji și por\u0163i", "vraji si porti"),
        ("Мой", "мой"),
    ],
)
def test_folding_drops_case_punctuation_and_latin_accents(text, plain, form):
    assert folded(unicodedata.normalize(form, text)) == plain


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("Règles maison", "regles-maison"),
        ("Întrebări_și răspunsuri (2)", "intrebari-si-raspunsuri-2"),
        ("Règle d’or", "regle-dor"),
        ("Cœur Straße", "cur-strae"),
        ("Nº 1 \u2764\ufe0f", "no-1"),
        ("???", ""),
    ],
)
def test_a_latin_name_keeps_the_address_that_hosts_have_published(name, published):
    assert slug(name) == ascii_slug(name) == published


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Мой клуб/2", "мой-клуб-2"),
        ("ガイド 2", "ガイド-2"),
        ("नियम", "नियम"),
    ],
)
def test_a_name_in_another_script_keeps_its_letters(name, address):
    assert slug(name) == slug(unicodedata.normalize("NFD", name)) == address


def test_house_pages_with_cyrillic_names_get_addresses_of_their_own(tmp_path):
    for name in ("Правила", "Вопросы"):
        (tmp_path / f"{name}.md").write_text("# Title\n", "utf-8")
    assert {page.name for page in read_house_pages([tmp_path])} == {"правила", "вопросы"}

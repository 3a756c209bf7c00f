import pytest

from arkham_rules_core.site.sphinx.translation.translation_lint import fault

CASES = [
    # English, language, a faithful translation, an unfaithful one, and what is said of it.
    (
        "Roll 2 dice.",
        "fr",
        "Lancez 2 dés.",
        "Lancez 3 dés.",
        "numbers differ from the English (2, 3)",
    ),
    ("Roll 2 dice.", "ro", "Aruncă 2 zaruri.", "Aruncă zaruri.", "numbers"),
    ("It has −1.", "fr", "Il a −1.", "Il a +1.", "numbers"),
    ("Play 10,000.", "fr", "Jouez-en 10\u202f000.", "Jouez-en 1\u202f000.", "numbers"),
    ("See [it](a.md).", "fr", "Voir [ceci](a.md).", "Voir [ceci](b.md).", "links"),
    ("See {rule}`it <a>`.", "ro", "Vezi {rule}`aici <a>`.", "Vezi {rule}`aici <b>`.", "links"),
    ("See {rule}`a-b`.", "fr", "Voir {rule}`a-b`.", "Voir {rule}`a-c`.", "links"),
    ("{who} has {n:+}.", "fr", "{n:+} pour {who}.", "{n} pour {who}.", "{fields}"),
    ("{who} wins.", "ro", "{who} câștigă.", "Câștigă.", "{fields}"),
    ("Ask a friend.", "fr", "Voyez un coéquipier.", "Voyez un partenaire.", "keyword"),
    ("By 2.", "fr", "Il échoue avec une différence de 2.", "Il échoue de 2.", "différence"),
    ("Take it on.", "ro", "Te angajezi cu el.", "Îl angajezi.", "hire"),
    ("And so on.", "ro", "Și așa.", "\u015ei a\u015fa.", "cedilla"),
    (
        "Lose Stamina.",
        "fr",
        "Perdez en Résistance.",
        "Perdez en Santé.",
        '"Résistance" for "Stamina"',
    ),
    ("The gates stay.", "ro", "Porțile rămân.", "Portalele rămân.", '"poartă" for "gate"'),
    ("In the Outskirts.", "ro", "În Outskirts.", "La periferie.", '"Outskirts" for "Outskirts"'),
    ("A monster surge.", "fr", "Des vagues de monstres.", "Un afflux de monstres.", "vague de"),
]


@pytest.mark.parametrize(("english", "language", "good", "bad", "said"), CASES)
def test_a_faithful_translation_passes_and_another_fails(english, language, good, bad, said):
    assert fault(english, good, language, "board-game") is None
    assert said in fault(english, bad, language, "board-game")


@pytest.mark.parametrize("game", [None, "card-game"])
def test_a_games_terms_bind_only_its_own_pages(game):
    assert fault("In the Outskirts.", "En banlieue.", "fr", game) is None

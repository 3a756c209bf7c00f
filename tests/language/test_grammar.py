import pytest

from arkham_rules_core.language.grammar import agreeing
from arkham_rules_core.language.messages import say
from arkham_rules_core.language.words import Part, Words


@pytest.mark.parametrize(
    ("language", "template", "name", "expected"),
    [
        ("en", "{x:the} {x:has|p=have} a gate.", "woods", "The Woods have a gate."),
        ("en", "{x:the} {x:has|p=have} a gate.", "graveyard", "The Graveyard has a gate."),
        ("en", "It hits. {x:*|f=she|m=he} falls.", "Ada", "It hits. She falls."),
        ("en", "It hits. {x:*|f=she|m=he} falls.", "roland", "It hits. roland falls."),
        ("en", "{x:the or}", ["woods", "Ada", "Bob"], "the Woods, Ada or Bob"),
        ("en", "{x:commas}", ["Ada", "Ben"], "Ada, Ben"),
        ("en", "{x:the}", "cultist#2", "the Cultist (2)"),
        ("fr", "{x:to}", "woods", "aux Bois"),
        ("fr", "{x:of}", ["graveyard", "Ada", "Bob"], "du Cimetière, d’Ada et de Bob"),
        ("fr", "{x} est {x:vaincu|f=vaincue}.", "Ada", "Ada est vaincue."),
        ("fr", "{x:vaincu|p=vaincus|fp=vaincues}", ["Ada", "Ben"], "vaincus"),
        ("fr", "{x:vaincu|p=vaincus|fp=vaincues}", ["Ada", "Cleo"], "vaincues"),
        ("ro", "{x:of}", ["Ada", "Ben", "Bob"], "Adei, lui Ben și lui Bob"),
        ("ro", "{x:the} {x:îl|f=o} atacă.", "loyal-dog", "Câinele Credincios îl atacă."),
    ],
)
def test_a_name_takes_the_form_that_its_sentence_needs(language, template, name, expected):
    assert Words(language, "board-game")(template, x=name) == expected


def test_an_article_stands_apart_from_the_name():
    parts = Words("fr", "board-game").parts(say("{x:of}", x="graveyard"))
    assert parts == [Part("du "), Part("Cimetière", is_name=True)]


def test_a_phrase_is_inflected_at_its_start():
    area = say("{world:the}, zone 1", world="graveyard")
    assert Words("fr", "board-game")("{area:to}", area=area) == "au Cimetière, zone 1"


def test_a_name_of_unknown_gender_may_have_its_own_variant():
    assert [agreeing("né|f=née|?=né(e)", each) for each in ("", "fp", "?")] == [
        "né",
        "née",
        "né(e)",
    ]

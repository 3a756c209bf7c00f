import pytest

from arkham_rules_core.language.catalogs import translations
from arkham_rules_core.language.messages import say
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.flow import JOINS, WITH_A_PRONOUN, flowing

ATTACKS = say("{enemy:the} attacks {investigator}.", enemy="prowler", investigator="Ada")


def told(*sentences, language="en"):
    return " ".join(map(Words(language, "card-game").text, flowing(sentences)))


def takes(taker):
    return say("{taker:the} takes {counted}.", taker=taker, counted=1)


def commits(investigator):
    template = "{investigator} commits {card:the}, which adds {icons}."
    return say(template, investigator=investigator, card="loyal-dog", icons=1)


def test_every_sentence_that_the_tables_quote_is_still_in_use():
    french = translations("fr", "board-game", "card-game", "common")
    quoted = [*WITH_A_PRONOUN, *(each for join in JOINS for each in (join.first, join.second))]
    assert [each for each in quoted if french.gettext(each) == each] == []


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "The Prowler attacks Ada, who takes 1."),
        ("fr", "Le Rôdeur attaque Ada, qui subit 1."),
        ("ro", "Hoinarul o atacă pe Ada, care primește 1."),
    ],
)
def test_an_attack_and_its_harm_are_one_sentence(language, sentence):
    assert told(ATTACKS, takes("Ada"), language=language) == sentence


def test_harm_to_someone_else_keeps_its_own_sentence():
    assert told(ATTACKS, takes("Ben")) == "The Prowler attacks Ada. Ben takes 1."


def test_sentences_about_different_cards_are_not_joined():
    enters = say("{card:the} enters play.", card="loyal-dog")
    has = say("{card:the} now has {counted}.", card="penknife", counted=1)
    assert flowing([enters, has]) == [enters, has]


@pytest.mark.parametrize(("margin", "sentences"), [(0, 1), (1, 2)])
def test_only_a_tie_just_meets_the_difficulty(margin, sentences):
    template = "A total of {total} is enough for difficulty {difficulty}."
    enough = say(template, total=2 + margin, difficulty=2)
    assert len(flowing([enough, say("The test succeeds by {margin}.", margin=margin)])) == sentences


@pytest.mark.parametrize(
    ("first", "second", "subject"),
    [("Ada", "Ada", "She"), ("Ben", "Ben", "He"), ("Ada", "Cleo", "Cleo"), ("kim", "kim", "kim")],
)
def test_a_pronoun_needs_the_same_subject_and_a_known_gender(first, second, subject):
    assert told(commits(first), commits(second)).split(". ")[1].startswith(f"{subject} commits")

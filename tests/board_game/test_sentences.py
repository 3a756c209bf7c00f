import pytest

from arkham_rules_core.board_game import Game, Investigator, Table, open_gate, skill_check
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.events import events


def told(game, language):
    words = Words(language, "board-game")
    return [" ".join(map(words.text, event.sentences)) for event in events(game.steps)]


@pytest.mark.parametrize(
    ("language", "pool", "roll"),
    [
        ("en", "With Will 2 and a −1 modifier, Ada rolls one die.", "The die shows a 2."),
        ("fr", "Avec 2 en Volonté et un modificateur de −1, Ada lance 1 dé.", "Le dé donne un 2."),
        ("ro", "Cu Voință 2 și un modificator de −1, Ada aruncă un zar.", "Zarul arată 2."),
    ],
)
def test_a_check_of_one_die_is_one_event_in_the_singular_with_no_zero(language, pool, roll):
    ada = Investigator("Ada", at="woods", will=2)
    game = Game(investigators=[ada], table=Table(will=[[2]]))
    skill_check(game, ada, "will", -1)
    [event] = told(game, language)
    assert event.startswith(f"{pool} {roll}")
    assert "0" not in event


@pytest.mark.parametrize(
    ("language", "pulled", "appears"),
    [
        ("en", "Ada is pulled through to the first area of the Abyss", "The Cultist appears"),
        ("fr", "Ada est aspirée dans la première zone des Abysses", "Le Cultiste apparaît"),
        ("ro", "Ada este trasă în prima zonă din Abyss", "Cultistul apare în Woods"),
    ],
)
def test_names_have_their_articles_and_agreement(language, pulled, appears):
    table = Table(gate=["abyss"], cup=["cultist"])
    game = Game(investigators=[Investigator("Ada", at="woods")], table=table)
    open_gate(game, "woods")
    assert pulled in " ".join(told(game, language))
    assert told(game, language)[-1].startswith(appears)

"""The card game's drills on skill tests and clues."""

from arkham_rules_core.card_game import Game
from arkham_rules_core.language.messages import Value, _

from .drill import Drill, Topic

_SUCCEEDS = _("Does Ada succeed?")
_TOTAL = _("What is Ada's skill value in the end?")
_CLUES = _("How many clues does Ada have afterwards?")
_WILLPOWER = _("Ada tests her willpower against difficulty {difficulty}.")
_ADVANCES = _("Can they advance the act?")


def _succeeded(game: Game) -> Value:
    return game.last_test.succeeded if game.last_test else None


def _total(game: Game) -> Value:
    return game.last_test.total if game.last_test else None


TESTS = Topic[Game](
    "skill-tests",
    _("Skill tests"),
    [
        Drill(
            "a-tie-succeeds",
            _("Ada tests her agility against difficulty 3, and commits her card."),
            _SUCCEEDS,
            _succeeded,
            shows="token",
        ),
        Drill("failing-by-three", _WILLPOWER, _SUCCEEDS, _succeeded, shows="token"),
        Drill(
            "failing-by-three",
            _WILLPOWER,
            _TOTAL,
            _total,
            variant="total",
            shows="token",
        ),
        Drill(
            "six-against-zero-fails",
            _(
                "Ada tests her combat against difficulty {difficulty}, and commits her card. "
                "The chaos token is {token:+}."
            ),
            _SUCCEEDS,
            _succeeded,
        ),
        Drill(
            "failing-with-the-elder-sign",
            _("Ada tests her combat against difficulty 4, and reveals the elder sign."),
            _SUCCEEDS,
            _succeeded,
        ),
        Drill(
            "a-cultist-calls-for-another",
            _(
                "Ada tests her agility. The first chaos token is the cultist, and the next is "
                "{second_token:+}."
            ),
            _TOTAL,
            _total,
        ),
        Drill(
            "help-from-near-and-far",
            _("Ada tests her combat. Everyone commits as many cards as the rules allow."),
            _TOTAL,
            _total,
            shows="token",
            choices={"commit": (("wild-guess", "wild-guess"), ("wild-guess",), ("wild-guess",))},
        ),
    ],
)

CLUES = Topic[Game](
    "clues",
    _("Clues and acts"),
    [
        Drill(
            "investigating-twice",
            _("Ada has no clues. She investigates twice."),
            _CLUES,
            lambda game: game.investigators[0].clues,
            shows="token",
        ),
        Drill(
            "minus-eight-against-zero",
            _("Ada investigates. The chaos token is {token:+}."),
            _SUCCEEDS,
            _succeeded,
        ),
        Drill(
            "an-extra-clue-for-the-tester",
            _(
                "Ada has no clues. She investigates, and Ben commits his card. The chaos token is "
                "0."
            ),
            _CLUES,
            lambda game: game.investigators[0].clues,
        ),
        Drill(
            "first-into-the-chapel",
            _(
                "Ada moves to the unrevealed location, whose clue value is {clue_value} per "
                "investigator. Then Ben follows her."
            ),
            _("How many clues are on that location afterwards?"),
            lambda game: game.map["chapel"].clues,
        ),
        Drill(
            "pooling-clues-for-the-act",
            _("It is Ada's turn."),
            _ADVANCES,
            lambda game: not game.acts[1:],
            free=("spend",),
            refusable=True,
        ),
        Drill(
            "a-resigned-investigator-still-counts",
            _("Ben has no clues, and resigns. Then it is Ada's turn."),
            _("Can she advance the act?"),
            lambda game: not game.acts[1:],
            refusable=True,
        ),
    ],
)

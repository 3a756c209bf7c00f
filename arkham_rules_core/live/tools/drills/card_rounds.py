"""The card game's drills on doom, upkeep, harm and campaigns."""

from arkham_rules_core.card_game import Game
from arkham_rules_core.language.messages import Value, _

from .drill import Drill, Topic

_ADVANCES = _("Does the agenda advance?")
_DEFEATED = _("Is Ada defeated?")


def _advanced(game: Game) -> Value:
    return not game.agendas[1:]


DOOM = Topic[Game](
    "doom",
    _("Doom and agendas"),
    [
        Drill(
            "doom-on-an-enemy-counts", _("The whole mythos phase is played."), _ADVANCES, _advanced
        ),
        Drill(
            "doom-then-encounters",
            _(
                "Ada is the only investigator, and this agenda is not the last. The whole mythos "
                "phase is played."
            ),
            _("How much doom is on the current agenda afterwards?"),
            lambda game: game.agendas[0].doom,
        ),
        Drill("doom-that-does-not-wait", _("Ada draws the encounter card."), _ADVANCES, _advanced),
        Drill(
            "two-doomed-enemies",
            _("One of the enemies is discarded. Then the other is defeated."),
            _ADVANCES,
            _advanced,
        ),
    ],
)

HARM = Topic[Game](
    "cards-and-harm",
    _("Drawing, damage and horror"),
    [
        Drill(
            "the-last-card-and-the-next",
            _("Ada takes two actions, each to draw a card."),
            _("How much horror does Ada take?"),
            lambda game: game.investigators[0].horror,
        ),
        Drill(
            "nine-cards-until-upkeep",
            _("Ada takes an action to draw a card. Then comes the upkeep phase."),
            _("How many cards must she discard?"),
            lambda game: len(game.investigators[0].discard),
        ),
        Drill(
            "healing-more-than-there-is",
            _("An effect heals 3 horror from Ada."),
            _("How much horror does Ada have afterwards?"),
            lambda game: game.investigators[0].horror,
        ),
        Drill(
            "ada-is-defeated",
            _("The whole enemy phase is played."),
            _DEFEATED,
            lambda game: game.investigators[0].eliminated,
        ),
        Drill(
            "losing-a-health-bonus",
            _("The health shown for Ada is her printed health. An effect discards her asset."),
            _DEFEATED,
            lambda game: game.investigators[0].eliminated,
        ),
    ],
)

CAMPAIGNS = Topic[Game](
    "campaigns",
    _("Campaigns"),
    [
        Drill(
            "everyone-earns-it-all",
            _(
                "The scenario ends, with Victory 2 and Victory 1 in the victory display. The "
                "resolution awards that experience, and a bonus of {bonus_experience}."
            ),
            _("How much experience does Ben have afterwards?"),
            lambda game: game.investigators[1].experience,
            until="earn_experience(game)",
        ),
        Drill(
            "one-location-of-three-scores",
            _(
                "Ada advances the act, which ends the scenario. A location is revealed unless it "
                "says otherwise."
            ),
            _("How many locations go to the victory display?"),
            lambda game: len(game.victory_display),
        ),
        Drill(
            "one-trauma-too-many",
            _("The scenario ends, and each investigator suffers 1 mental trauma."),
            _("Is Ada driven insane?"),
            lambda game: game.investigators[0].fate is not None,
        ),
        Drill(
            "spending-experience",
            _(
                "Ada upgrades her level 1 card to its level 3 version. Then she buys a second "
                "level 3 copy, in place of another card."
            ),
            _("How much experience does Ada have left?"),
            lambda game: game.investigators[0].experience,
            until='buy_card(game, ada, Card("iron-bar"',
        ),
    ],
)

"""Doubt and Conviction: two tallies in the campaign log, which the group shares."""

from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known


@checked
def mark(game: Game, tally: str) -> None:
    """`tally` is "doubt" or "conviction"."""
    game.campaign_log.append(known("tally", tally, ("doubt", "conviction")))
    game.record(
        "doubt-and-conviction",
        _("The group marks 1 {tally}. Doubt is now at {doubt}, and Conviction at {conviction}."),
        tally=tally,
        doubt=game.campaign_log.count("doubt"),
        conviction=game.campaign_log.count("conviction"),
    )


@checked
def leaning(game: Game) -> str | None:
    """The tally of which the group has more. With a tie, it is neither."""
    doubt, conviction = game.campaign_log.count("doubt"), game.campaign_log.count("conviction")
    if doubt == conviction:
        return None
    return "doubt" if doubt > conviction else "conviction"

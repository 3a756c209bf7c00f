"""Everything that differs between the two rulesets. The rules ask `game.rules`."""

from collections.abc import Mapping
from typing import NamedTuple

from .cards import SLOTS
from .readings import SETTLED_IN_2026


class Ruleset(NamedTuple):
    """The defaults are the classic rules."""

    slots: Mapping[str, int] = SLOTS["classic"]
    settled_points: Mapping[str, str] = {}
    keywords_lacking: tuple[str, ...] = ("doomed", "starting")
    defines_campaign_tokens: bool = True
    has_2026_printings: bool = False
    all_scenario_cards_are_encounter_cards: bool = True

    actions_come_with_the_turn: bool = False
    """Otherwise they come in the upkeep phase."""
    futile_weakness_events_are_playable: bool = True
    every_ability_has_a_target: bool = False
    """If only the state of the game."""
    lasting_effects_are_always_a_change: bool = False
    as_if_covers_other_effects: bool = True
    """Attacks of opportunity, and the abilities that resolve meanwhile."""
    scenario_cards_resolve_first: bool = False
    cancel_erases: bool = False
    outlast_a_cancel: tuple[str, ...] = ("card-played", "encounter-drawn", "weakness-drawn")
    """The events that still count as having happened."""
    ignored_tokens_count_as_revealed: bool = False
    distance_is_by_movement: bool = False

    horror_comes_with_the_draw: bool = False
    weaknesses_resolve_as_drawn: bool = False
    reshuffle_waits_for_an_effect: bool = False
    searching_a_whole_deck_shuffles_it: bool = True

    seal_is_only_a_cost_to_play: bool = False
    """Otherwise it is a cost of entering play in any way."""
    defeated_assets_score: bool = False
    elimination_removes_borrowed_cards: bool = True
    elimination_ends_the_game_in_hand: bool = False
    flipped_cards_stay_in_force: bool = False
    last_agenda_defeats_everyone: bool = False
    any_resolution_wins: bool = False
    """Unless it says that the game is lost."""

    multi_class_cards_spare_limited_slots: bool = False
    permanent_cards_can_be_blank: bool = False
    attached_signatures_stop_a_change_of_control: bool = False
    unique_story_cards_are_handed_on: bool = False
    transfers_reset_decks: bool = False


RULESETS = {
    "classic": Ruleset(),
    "2026": Ruleset(
        slots=SLOTS["2026"],
        settled_points=SETTLED_IN_2026,
        keywords_lacking=(),
        defines_campaign_tokens=False,
        has_2026_printings=True,
        all_scenario_cards_are_encounter_cards=False,
        actions_come_with_the_turn=True,
        futile_weakness_events_are_playable=False,
        every_ability_has_a_target=True,
        lasting_effects_are_always_a_change=True,
        as_if_covers_other_effects=False,
        scenario_cards_resolve_first=True,
        cancel_erases=True,
        outlast_a_cancel=("card-played",),
        ignored_tokens_count_as_revealed=True,
        distance_is_by_movement=True,
        horror_comes_with_the_draw=True,
        weaknesses_resolve_as_drawn=True,
        reshuffle_waits_for_an_effect=True,
        searching_a_whole_deck_shuffles_it=False,
        seal_is_only_a_cost_to_play=True,
        defeated_assets_score=True,
        elimination_removes_borrowed_cards=False,
        elimination_ends_the_game_in_hand=True,
        flipped_cards_stay_in_force=True,
        last_agenda_defeats_everyone=True,
        any_resolution_wins=True,
        multi_class_cards_spare_limited_slots=True,
        permanent_cards_can_be_blank=True,
        attached_signatures_stop_a_change_of_control=True,
        unique_story_cards_are_handed_on=True,
        transfers_reset_decks=True,
    ),
}

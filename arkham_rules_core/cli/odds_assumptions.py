"""What a result of `arkham-rules odds` rests on, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from arkham_rules_core.card_game.odds import BagOdds
from arkham_rules_core.card_game.state.tokens import Token
from arkham_rules_core.language.words import Words


def check_in_words(check: Mapping[str, Any]) -> str:
    return (
        "dice {dice}, successes needed {successes}, Clues {clues}, dice for each Clue "
        "{dice_per_clue}, rerolls {rerolls}, "
    ).format(**check) + f"{_fortune(check)}."


def combat_in_words(monster: str, assumed: Mapping[str, Any]) -> Iterator[str]:
    name = Words("en", "board-game").text
    ancient_one, environment = assumed["ancient_one"], assumed["environment"]
    yield f"Ancient One: {name(ancient_one) if ancient_one else 'none (see --ancient-one)'}."
    yield f"Terror level: {assumed['terror']}."
    yield f"Environment: {name(environment) if environment else 'none'}."
    for point, reading in assumed["readings"].items():
        yield f"Reading of {point}: {reading}."
    marker, you = assumed["monster"], assumed["investigator"]
    yield f"{name(monster)}: {', '.join([*_numbers(marker), *marker['abilities']])}."
    if "mask" in marker["abilities"] and ancient_one != "nyarlathotep":
        yield "A Mask is in the game only with Nyarlathotep: check the monster and --ancient-one."
    yield f"You: {', '.join(_numbers(you))}, rerolls {assumed['rerolls']}, {_fortune(you)}."
    bonuses = ", ".join(f"{bonus:+}" for bonus in assumed["weapons"])
    yield f"Weapons, as they count against it: {bonuses or 'none'}."


def bag_as_text(odds: BagOdds) -> str:
    """Every token with its value, as `--bag` takes them."""
    values: dict[Token, str] = {
        name: f"={token_as_text(effect.modifier)}{':again' if effect.reveal_another else ''}"
        for name, effect in odds.symbols.items()
    }
    tokens = Counter(odds.tokens).elements()
    return ",".join(token_as_text(token) + values.get(token, "") for token in tokens)


def token_as_text(token: Token) -> str:
    return f"{token:+}" if token and isinstance(token, int) else str(token)


def _numbers(facts: Mapping[str, object]) -> list[str]:
    return [f"{name.replace('_', ' ')} {n}" for name, n in facts.items() if type(n) is int]


def _fortune(facts: Mapping[str, object]) -> str:
    if facts["blessed"]:
        return "Blessed"
    return "Cursed" if facts["cursed"] else "neither Blessed nor Cursed"

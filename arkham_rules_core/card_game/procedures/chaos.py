"""ST.3 and ST.4: drawing chaos tokens and applying them."""

from ...messages import _, say
from ..effects.modifiers import fail_automatically
from ..effects.timing import trigger
from ..state.current_test import SkillTest
from ..state.game import Game
from ..state.tokens import SYMBOLS, Token, TokenEffect, as_effect


def resolve_tokens(game: Game, test: SkillTest) -> None:
    again = True
    while again and game.bag and not test.investigator.eliminated:
        if test.tokens:
            game.record(
                "several-tokens",
                _("Another token is due. Kept out of the bag: {tokens:+}."),
                tokens=test.tokens,
            )
        again = _apply(game, test, _reveal(game, test))
    trigger(game, "tokens-resolved")


def _reveal(game: Game, test: SkillTest) -> Token:
    prompt = say(_("Which chaos token is drawn?"))
    token = game.table.draw("token", game.bag, prompt, who=test.investigator.name)
    game.bag.remove(token)
    test.tokens.append(token)
    rule = "number-tokens" if isinstance(token, int) else "reveal-a-token"
    game.record(rule, _("ST.3: the chaos token is {token:+}."), token=token)
    return token


def _apply(game: Game, test: SkillTest, token: Token) -> bool:
    """Apply a token, and say whether it calls for another."""
    if isinstance(token, int):
        test.token_modifier += token
        return False
    if token == "auto-fail":
        fail_automatically(game)
        return False
    if token == "frost" and test.tokens.count("frost") > 1:
        game.record("frost", _("A second frost token: the drawing stops."))
        fail_automatically(game)
        return False
    if token in SYMBOLS and token not in game.symbols:
        game.record("symbol-tokens", _("ST.4: {token} does nothing in this scenario."), token=token)
        return False
    rule, effect = _effect_of(game, test, token)
    test.token_modifier += effect.modifier
    game.record(rule, _("ST.4: {token} gives {by:+}."), token=token, by=effect.modifier)
    if effect.effect:
        game.record(rule, _("{token} also says: {text}"), token=token, text=say(effect.text or "…"))
        effect.effect(game, test.investigator)
    return effect.reveal_another


def _effect_of(game: Game, test: SkillTest, token: str) -> tuple[str, TokenEffect]:
    """The rule that gives a symbol its effect, and the effect."""
    if token in ("bless", "curse"):
        return "bless-and-curse", TokenEffect(2 if token == "bless" else -2, reveal_another=True)
    if token == "frost":
        return "frost", TokenEffect(-1, reveal_another=True)
    if token == "elder-sign":
        return "elder-sign-token", as_effect(test.investigator.elder_sign)
    return "symbol-tokens", game.symbols[token]


def return_tokens(game: Game, test: SkillTest) -> None:
    spent = [token for token in test.tokens if token in ("bless", "curse")]
    game.bag += [token for token in test.tokens if token not in spent]
    if spent:
        game.record("bless-and-curse", _("To the pool, not the bag: {tokens}."), tokens=spent)

"""Step 3 of a Mythos card: the five kinds of monster movement."""

from collections.abc import Iterable, Sequence

from arkham_rules_core.board_game.effects.guards import check_asleep
from arkham_rules_core.board_game.effects.harm import lose_stamina
from arkham_rules_core.board_game.state.board import (
    AREAS,
    ASYLUM,
    HOSPITAL,
    JAIL,
    LOCATIONS,
    SKY,
    STREETS,
    along_arrow,
    connected_streets,
    shortest_route,
)
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.monsters import Monster
from arkham_rules_core.board_game.state.mythos_cards import check_symbols
from arkham_rules_core.board_game.state.readings import TWO_CHTHONIANS, UNIQUE_MONSTER_IN_COMPANY
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _, say


@checked
def move_monsters(game: Game, *, white: Sequence[str] = (), black: Sequence[str] = ()) -> None:
    """Move the monsters whose symbol is in the white box or the black box."""
    check_asleep(game)
    check_symbols(white, black)
    if white and black:
        sentence = _(
            "The card moves {white} monsters along the white arrows, and {black} monsters "
            "along the black ones."
        )
    elif white:
        sentence = _("The card moves {white} monsters along the white arrows.")
    elif black:
        sentence = _("The card moves {black} monsters along the black arrows.")
    else:
        sentence = _("The card moves no monster.")
    game.record(
        "monster-arrows",
        sentence,
        white=white,
        black=black,
    )
    colours = dict.fromkeys(white, "white") | dict.fromkeys(black, "black")
    for monster in game.outskirts:
        if monster.symbol in colours:
            game.record(
                "outskirts-stay", _("{monster:the} stays in the Outskirts."), monster=monster
            )
    rolled = False
    for monster in _in_order(game, [each for each in game.monsters if each.symbol in colours]):
        movement = game.marker(monster.name).movement
        if _held_by_investigator(game, monster):
            game.record(
                "monsters-stop-at-investigators",
                _("{monster:the} is with an investigator, and does nothing."),
                monster=monster,
            )
        elif movement == "stationary":
            game.record("stationary-monsters", _("{monster:the} never moves."), monster=monster)
        elif movement == "normal":
            _walk(game, monster, colours[monster.symbol])
        elif movement == "fast":
            _run(game, monster, colours[monster.symbol])
        elif movement == "flying":
            _fly(game, monster)
        elif monster.name == "hound-of-tindalos":
            _hunt(game, monster)
        elif rolled and game.table.reading(TWO_CHTHONIANS) == "roll-once":
            game.record("chthonian", _("On this reading, the second Chthonian does not roll."))
        else:
            _shake_the_ground(game, monster)
            rolled = True


def _in_order(game: Game, monsters: list[Monster]) -> Iterable[Monster]:
    """The order matters only if a Chthonian can send someone to the Hospital."""
    quakes = len([monster for monster in monsters if monster.name == "chthonian"])
    if any(each.stamina <= quakes for each in game.investigators_at(*AREAS, JAIL)):
        prompt = _("Which monster goes next?")
        return game.in_chosen_order("monster", monsters, prompt, who="players", why_not="chthonian")
    return monsters


def _held_by_investigator(game: Game, monster: Monster) -> bool:
    if not game.investigators_at(monster.at):
        return False
    unique = monster.printed.movement == "unique"
    return not (unique and game.table.reading(UNIQUE_MONSTER_IN_COMPANY) == "acts")


def _walk(game: Game, monster: Monster, colour: str) -> None:
    path = [monster.at, along_arrow(monster.at, colour)]
    if colour == "white":
        sentence = _("{monster:the} follows the white arrow from {start:the} to {end:the}.")
    else:
        sentence = _("{monster:the} follows the black arrow from {start:the} to {end:the}.")
    game.record("normal-monsters", sentence, monster=monster, path=path)
    _arrive(game, monster, path[-1])


def _run(game: Game, monster: Monster, colour: str) -> None:
    path = [monster.at, along_arrow(monster.at, colour)]
    if game.investigators_at(path[-1]):
        sentence = _("{monster:the} leaves {start:the}, and stops {end:at} after only one arrow.")
    else:
        path.append(along_arrow(path[-1], colour))
        sentence = _("{monster:the} follows two arrows from {start:the} to {end:the}.")
    game.record("fast-monsters", sentence, monster=monster, path=path)
    _arrive(game, monster, path[-1])


def _fly(game: Game, monster: Monster) -> None:
    streets = STREETS if monster.at == SKY else connected_streets(monster.at)
    if in_reach := game.investigators_at(*streets):
        to = _lowest_sneak(game, monster, in_reach, "flyers-pick-lowest-sneak").at
        sentence = _("{monster:the} flies from {start:the} to {end:the}.")
    elif monster.at == SKY:
        game.record(
            "leaving-the-sky",
            _("Nobody is in a street, so {monster:the} stays in the Sky."),
            monster=monster,
            is_a="stays",
        )
        return
    else:
        to = SKY
        sentence = _(
            "Nobody is in a connected street, so {monster:the} flies from {start:the} to the Sky."
        )
    rule = "leaving-the-sky" if monster.at == SKY else "flying-monsters"
    game.record(rule, sentence, monster=monster, path=[monster.at, to], is_a="flight")
    _arrive(game, monster, to)


def _hunt(game: Game, hound: Monster) -> None:
    indoors = [
        each for each in game.investigators_at(*LOCATIONS) if each.at not in (HOSPITAL, ASYLUM)
    ]
    if not indoors:
        game.record(
            "hound-of-tindalos",
            _("{monster:the} has nobody to hunt, and stays where it is."),
            monster=hound,
            is_a="stays",
        )
        return
    routes = {each: shortest_route(hound.at, each.at) for each in indoors}
    shortest = min(map(len, routes.values()))
    nearest = [each for each in indoors if len(routes[each]) == shortest]
    target = _lowest_sneak(game, hound, nearest, "hound-of-tindalos")
    game.record(
        "hound-of-tindalos",
        Plural(
            "{monster:the} goes straight to {investigator:the}, {count} area away {end:at}.",
            "{monster:the} goes straight to {investigator:the}, {count} areas away {end:at}.",
        ),
        monster=hound,
        investigator=target,
        distance=shortest - 1,
        path=routes[target],
        is_a="hunts",
        count=shortest - 1,
    )
    _arrive(game, hound, target.at)


def _shake_the_ground(game: Game, chthonian: Monster) -> None:
    (die,) = game.table.roll("chthonian", 1, say(_("What does the die show?")), who="first-player")
    if die < 4:
        sentence = _("{monster:the} stays where it is. The die shows a {die}, so nothing happens.")
    else:
        sentence = _(
            "{monster:the} stays where it is. The die shows a {die}, so everyone in Arkham "
            "loses 1 Stamina."
        )
    game.record("chthonian", sentence, monster=chthonian, die=die, is_a="roll")
    if die >= 4:
        for investigator in game.investigators_at(*AREAS, JAIL):
            lose_stamina(game, investigator, 1)


def _lowest_sneak(
    game: Game, monster: Monster, candidates: list[Investigator], rule: str
) -> Investigator:
    if len({each.at for each in candidates}) == 1:
        return min(candidates, key=lambda each: each.skill("sneak"))
    lowest = min(each.skill("sneak") for each in candidates)
    tied = [each for each in candidates if each.skill("sneak") == lowest]
    game.record(
        rule,
        _("{tied:the} {tied:has|p=have} the lowest Sneak, at {sneak}."),
        sneak=lowest,
        tied=tied,
    )
    target = game.choose(
        "target",
        tied,
        _("Whom does {monster:the} go after?"),
        who="first-player",
        why_not=lambda _name: IllegalMove(rule, _("The first player only breaks a tie in Sneak.")),
        monster=monster,
    )
    if len(tied) > 1:
        game.record(
            rule, _("The first player picks {investigator:the}."), investigator=target, joins=True
        )
    return target


def _arrive(game: Game, monster: Monster, at: str) -> None:
    monster.at = at
    if met := game.investigators_at(at):
        game.record(
            "no-fight-in-the-mythos-phase",
            _("{met:the} will not have to face it until the Movement Phase."),
            monster=monster,
            met=met,
            joins=True,
        )

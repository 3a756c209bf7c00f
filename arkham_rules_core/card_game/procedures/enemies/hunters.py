"""Step 3.2 of the enemy phase: hunters and patrols move."""

from arkham_rules_core.card_game.effects.engagement import noticed_by, pick_prey
from arkham_rules_core.card_game.effects.travel import is_blocked, walk
from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.locations import Map
from arkham_rules_core.card_game.state.readings import BLOCKED_ROUTE, DISTANCE_BY_MOVEMENT
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _, say


@checked
def move_enemies(game: Game) -> None:
    """Move each ready, unengaged hunter and patrol one connection."""
    for enemy in list(game.enemies):
        keywords = ["hunter"] if game.value(enemy, "hunter") else []
        if enemy.patrol and not game.is_blank(enemy):
            keywords.append("patrol")
        prompt = _("Which keyword resolves next?")
        for keyword in game.in_chosen_order(
            "keyword", keywords, prompt, who=game.lead, why_not="patrol"
        ):
            if game.over or enemy not in game.enemies:
                break
            if enemy.exhausted:
                game.record(
                    "exhausted-enemies",
                    _("{enemy:the} is exhausted, so it does not move."),
                    enemy=enemy,
                )
            elif game.engaged(enemy):
                game.record(keyword, _("{enemy:the} is engaged, so it does not move."), enemy=enemy)
            elif keyword == "hunter":
                _hunt(game, enemy)
            else:
                _patrol(game, enemy)


def _measured_on(game: Game, enemy: Enemy) -> Map:
    """The connections that count toward its distances."""
    whole = game.current_map
    if not game.rules.distance_is_by_movement:
        return whole
    open_ones = [link for link in whole.links if not is_blocked(game, enemy, *link)]
    goes_around = open_ones != whole.links and game.reading(DISTANCE_BY_MOVEMENT) == "open-only"
    return whole.with_links(open_ones) if goes_around else whole


def _hunt(game: Game, enemy: Enemy) -> None:
    distance = _measured_on(game, enemy).distances_from(enemy.at)
    in_reach = [each for each in noticed_by(game, enemy, game.player_order) if each.at in distance]
    if not in_reach:
        game.record(
            "no-route", _("{enemy:the} has no route to anyone, so it does not move."), enemy=enemy
        )
        return
    least = min(distance[each.at] for each in in_reach)
    if least == 0:
        game.record(
            "hunters-stay-with-investigators",
            _("{enemy:the} is already with an investigator, so it does not move."),
            enemy=enemy,
        )
        return
    nearest = [each for each in in_reach if distance[each.at] == least]
    if len(in_reach) == 1:
        sentence = _("{enemy:the} is {distances}.")
    elif len(nearest) == 1:
        sentence = _("{enemy:the} is {distances}, so {nearest} is the nearest.")
    else:
        sentence = _("{enemy:the} is {distances}, so {nearest} are equally near.")

    game.record(
        "hunter",
        sentence,
        enemy=enemy,
        distances=[
            say(
                _("{counted} from {who}"),
                steps=distance[each.at],
                who=each,
                counted=amounts.connections(distance[each.at]),
            )
            for each in in_reach
        ],
        nearest=nearest,
    )
    if (
        (prey := game.prey_of(enemy))
        and (preferred := prey.best(in_reach))
        and not set(preferred) & set(nearest)
    ):
        game.record(
            "prey-only-breaks-ties",
            _("Its prey would be {preferred:or}, but distance comes first."),
            preferred=preferred,
            joins=True,
        )
    _advance(game, enemy, pick_prey(game, enemy, nearest).at, "hunter")


def _patrol(game: Game, enemy: Enemy) -> None:
    if enemy.at in enemy.patrol:
        game.record(
            "patrol", _("{enemy:the} is already at its goal, so it does not move."), enemy=enemy
        )
        return
    prompt = _("Where does {enemy:the} head for?")
    goal = game.choose("goal", enemy.patrol, prompt, who=game.lead, why_not="patrol", enemy=enemy)
    if len(enemy.patrol) > 1:
        game.record(
            "patrol",
            _("The lead investigator breaks the tie, and picks {choice:the}."),
            choice=goal,
            is_a="chosen",
            joins=True,
        )
    if goal in _measured_on(game, enemy).distances_from(enemy.at):
        _advance(game, enemy, goal, "patrol")
    else:
        game.record(
            "no-route",
            _("{enemy:the} has no route to {goal:the}, so it does not move."),
            enemy=enemy,
            goal=goal,
        )


def _advance(game: Game, enemy: Enemy, goal: str, rule: str) -> None:
    """Move one connection along a shortest route, unless that connection is blocked."""
    routes = _measured_on(game, enemy).routes(enemy.at, goal)
    unblocked = [to for to in routes if not is_blocked(game, enemy, enemy.at, to)]
    if not unblocked:
        to = next(iter(routes))
    elif len(routes) == 1:
        to = unblocked[0]
    else:
        to = _choose_route(game, enemy, list(routes), unblocked)
    if to not in unblocked:
        if game.rules.distance_is_by_movement:
            game.record("blocked-hunters", _("The 2026 rules measure the distance by movement."))
        game.record(
            "blocked-hunters",
            _(
                "The way to {to:the} is blocked. {enemy:the} takes no detour, and stays where it "
                "is."
            ),
            enemy=enemy,
            to=to,
            route=[enemy.at, *routes[to]],
            is_a="blocked",
        )
        return
    walk(game, enemy, to, rule, routes[to])


def _choose_route(game: Game, enemy: Enemy, shortest: list[str], unblocked: list[str]) -> str:
    def why_not(answer: object) -> IllegalMove:
        if answer in shortest:
            return IllegalMove(
                "blocked-hunters", _("On this reading, it must take the open route.")
            )
        return IllegalMove("hunter-ties", _("That is not on a shortest route."))

    game.record(
        "hunter-ties", _("The way is equally short through {places:the or}."), places=shortest
    )
    options = shortest if game.table.reading(BLOCKED_ROUTE) == "lead-may-pick-it" else unblocked
    prompt = _("Which way does {enemy:the} go?")
    to = game.choose("route", options, prompt, who=game.lead, why_not=why_not, enemy=enemy)
    if len(options) > 1:
        game.record(
            "hunter-ties",
            _("The lead investigator breaks the tie, and picks {choice:the}."),
            choice=to,
            is_a="chosen",
            joins=True,
        )
    return to

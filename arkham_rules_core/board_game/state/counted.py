"""A number with its noun, to go in a sentence: "1 Clue", "3 Clues"."""

from arkham_rules_core.language.messages import Message, Plural, say


def clues(count: int) -> Message:
    return say(Plural("{count} Clue", "{count} Clues"), count=count)


def dice(count: int) -> Message:
    return say(Plural("one die", "{count} dice"), count=count)


def doom_tokens(count: int) -> Message:
    return say(Plural("{count} doom token", "{count} doom tokens"), count=count)


def gate_trophies(count: int) -> Message:
    return say(Plural("{count} gate trophy", "{count} gate trophies"), count=count)


def items(count: int) -> Message:
    return say(Plural("{count} item", "{count} items"), count=count)


def monster_trophies(count: int) -> Message:
    return say(Plural("{count} monster trophy", "{count} monster trophies"), count=count)


def monsters(count: int) -> Message:
    return say(Plural("{count} monster", "{count} monsters"), count=count)


def movement_points(count: int) -> Message:
    return say(Plural("{count} movement point", "{count} movement points"), count=count)


def open_gates(count: int) -> Message:
    return say(Plural("{count} open gate", "{count} open gates"), count=count)


def players(count: int) -> Message:
    return say(Plural("{count} player", "{count} players"), count=count)


def successes(count: int) -> Message:
    return say(Plural("{count} success", "{count} successes"), count=count)


def points(count: int, trait: str) -> Message:
    """Of Sanity or Stamina. Other languages say "2 points of Sanity"."""
    return say(Plural("{count} {trait}", "{count} {trait}"), count=count, trait=trait)

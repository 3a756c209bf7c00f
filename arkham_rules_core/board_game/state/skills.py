"""The six skills, their sliders, and the checks that use them."""

SLIDERS = (("speed", "sneak"), ("fight", "will"), ("lore", "luck"))
"""One stop to the right raises the first skill of a pair by 1, and lowers the second."""
STOPS = (1, 2, 3, 4)
SKILLS = tuple(skill for pair in SLIDERS for skill in pair)
SPECIAL_CHECKS = {"evade": "sneak", "horror": "will", "combat": "fight", "spell": "lore"}
CHECKS = (*SKILLS, *SPECIAL_CHECKS)


def check_name(check: str) -> str:
    """The glossary id of a skill, or of a special check."""
    return f"{check}-check" if check in SPECIAL_CHECKS else check

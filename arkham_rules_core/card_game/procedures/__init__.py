"""The third layer: sequences of effects, such as a skill test, an action or a phase."""

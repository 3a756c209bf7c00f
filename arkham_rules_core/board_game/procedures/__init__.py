"""The third layer: sequences of effects, up to a whole phase."""

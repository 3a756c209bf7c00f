"""The fourth layer: setup, whole turns, the final battle and whole games."""

"""The board game's situation and result, in sentences."""

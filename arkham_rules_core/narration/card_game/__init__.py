"""The card game's situation and result, in sentences."""

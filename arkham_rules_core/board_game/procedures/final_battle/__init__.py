"""The fight against the Ancient One, and the score."""

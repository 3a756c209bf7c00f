"""The exact odds of both games, with controls and charts."""

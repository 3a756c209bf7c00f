"""The Mythos Phase."""

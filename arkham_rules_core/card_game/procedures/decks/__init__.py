"""Drawing and discarding cards."""

"""The second layer: single things that happen, such as harm, doom and terror."""

"""The second layer: single things that happen, such as harm, engagement and abilities."""

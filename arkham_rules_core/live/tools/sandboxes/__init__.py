"""Maps on which a reader places pieces, to see where the monsters go."""

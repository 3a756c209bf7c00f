"""Meeting a monster: evading it, or fighting it."""

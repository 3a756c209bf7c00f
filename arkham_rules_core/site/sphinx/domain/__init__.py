"""Rules, rulings and scenarios as Sphinx reads, checks and writes them."""

"""What the search can find, and the index that it reads."""

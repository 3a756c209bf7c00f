"""A run as sentences, in plain text and in HTML."""

"""Endless practice questions, made by varying the site's scenarios."""

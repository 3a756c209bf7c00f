"""The site's scenarios, with the reader's own numbers."""

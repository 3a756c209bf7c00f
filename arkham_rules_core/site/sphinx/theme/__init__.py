"""What surrounds a page's text, and the files that stand beside the pages."""

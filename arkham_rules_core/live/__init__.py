"""What a reader can operate on a page. The build draws each tool once, and the browser redraws it.

This package serves the site alone, and is not part of the library's API.
"""

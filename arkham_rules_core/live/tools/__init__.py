"""The tools that a page can hold. `registry` lists them, and each folder is one family."""

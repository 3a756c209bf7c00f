"""The catalogs of the pages and of the interface, and the checks on every translation."""

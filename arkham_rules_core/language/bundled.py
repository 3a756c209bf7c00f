"""Reads the package's data files, from a folder or from the archive that a browser is given."""

from pkgutil import get_data


def bundled(path: str) -> bytes:
    content = get_data("arkham_rules_core", path)
    assert content is not None
    return content

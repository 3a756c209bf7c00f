"""The browser's Python runs this as it starts, to get through its imports sooner."""

import gc
from importlib.machinery import PathFinder
from zipimport import zipimporter


def _filename(importer: zipimporter, fullname: str) -> str:
    """Python's own version loads the whole module to find this out, and then loads it again."""
    tail = "/__init__" if importer.is_package(fullname) else ""
    return f"{importer.archive}/{importer.prefix}{fullname.rpartition('.')[2]}{tail}.pyc"


setattr(zipimporter, "get_filename", _filename)  # noqa: B010
# Nothing is installed here, and networkx would search every archive for plug-ins.
setattr(PathFinder, "find_distributions", staticmethod(lambda *_args: ()))  # noqa: B010
gc.disable()  # Until `Server.warm_up`.

"""Decides whether a site gets live controls, and packs their runtime if so."""

from pathlib import Path

from arkham_rules_core.site.runtime.node_packages import NoRuntime, NotInstalled
from arkham_rules_core.site.runtime.packer import runtime_files
from arkham_rules_core.site.terminal import show

from .output_folder import languages_in
from .sphinx_runs import BuildError


def controls_to_publish(out: Path) -> bool:
    """A site goes without only if the machine has no Node.js, and `out` has none to lose."""
    try:
        runtime_files()
    except NotInstalled as error:
        if any((out / each / "live/manifest.json").exists() for each in languages_in(out)):
            raise BuildError(
                f"{error} The site in {out} has live controls, and would lose them.\n"
                "Install Node.js with npm, or pass --no-controls to build it without them."
            ) from None
        show(f"The site will have no live controls. {error}", err=True)
        return False
    except NoRuntime as error:
        raise BuildError(
            f"{error}\nMend that and try again, or pass --no-controls for a site with no live "
            "controls."
        ) from None
    return True


def controls_to_serve() -> bool:
    """A reader with no connection is better off with the pages alone than with an error."""
    try:
        runtime_files()
    except NoRuntime as error:
        show(f"The site will have no live controls. {error}", err=True)
        show("The next `serve` will try again.", err=True)
        return False
    return True

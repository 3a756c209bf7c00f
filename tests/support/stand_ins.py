"""Stand-ins for `node` and `npm`, and a checkout that has not run npm yet."""

import shutil
import sys

from arkham_rules_core.site.runtime import node_packages
from support import ROOT

NODE = "Path(sys.argv[-1]).write_text('packed')"
NPM = """
locked = json.loads(Path("package-lock.json").read_text())["packages"]
for name in ("pyodide", "morphdom"):
    folder, version = Path("node_modules", name), locked[f"node_modules/{name}"]["version"]
    (folder / "dist").mkdir(parents=True)
    (folder / "package.json").write_text(json.dumps({"version": version}))
    for file in (
        "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json",
        "python_stdlib.zip", "dist/morphdom-esm.js",
    ):
        (folder / file).write_text(version)
Path("node_modules/.package-lock.json").touch()
"""
FAILS = "sys.exit('npm error network')"


class Machine:
    """Its only programs are those that the test installs, and its cache is empty."""

    def __init__(self, folder, monkeypatch):
        self.programs, self.conf, self.cache = folder / "bin", folder / "conf", folder / "cache"
        self.programs.mkdir()
        self.conf.mkdir()
        for name in ("package.json", "package-lock.json"):
            shutil.copy(ROOT / "conf" / name, self.conf)
        monkeypatch.setenv("PATH", str(self.programs))
        monkeypatch.setenv("XDG_CACHE_HOME", str(self.cache))
        monkeypatch.setattr(node_packages, "CONF", self.conf)
        monkeypatch.setattr(node_packages, "LOCK", self.conf / "package-lock.json")

    def install(self, **programs):
        for name, code in programs.items():
            script = f"#!{sys.executable}\nimport json, sys\nfrom pathlib import Path\n{code}\n"
            (self.programs / name).write_text(script)
            (self.programs / name).chmod(0o755)

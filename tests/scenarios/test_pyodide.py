import json
import shutil
import subprocess
from pathlib import Path

import networkx

from support import ROOT, SCENARIOS, unavailable
from support.transcripts import transcripts


def test_pyodide_gives_the_same_steps_and_diagrams_for_every_scenario(tmp_path):
    if not shutil.which("node") or not (ROOT / "conf/node_modules/pyodide").exists():
        unavailable("Node.js or Pyodide is missing. Install Node.js, then run make test.")
    given = json.dumps(
        [[each.id, each.source, {"compare": each.compare or ""}] for each in SCENARIOS]
    )
    script, output = ROOT / "tests/support/pyodide.mjs", tmp_path / "pyodide.json"
    command = ["node", script, ROOT, Path(networkx.__file__).parent, output]
    done = subprocess.run(
        command, input=given, capture_output=True, text=True, check=False, timeout=600
    )
    assert done.returncode == 0, done.stderr[-2000:]
    expected = json.loads(transcripts(given))
    assert len(expected) == len(SCENARIOS)
    assert json.loads(output.read_text("utf-8")) == expected

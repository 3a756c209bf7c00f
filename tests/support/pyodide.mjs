// Usage: node pyodide.mjs ROOT NETWORKX OUTPUT < scenarios.json
// Pyodide sees the core, networkx and the standard library, and nothing else.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const [root, networkx, output] = process.argv.slice(2);
const { loadPyodide } = createRequire(`${root}/conf/`)("pyodide");
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/lib/mounted/arkham_rules_core", `${root}/arkham_rules_core`);
pyodide.mountNodeFS("/lib/mounted/networkx", networkx);
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.append('/lib/mounted')");
pyodide.runPython(readFileSync(`${root}/tests/support/transcripts.py`, "utf8"));
writeFileSync(output, pyodide.globals.get("transcripts")(await text(process.stdin)));

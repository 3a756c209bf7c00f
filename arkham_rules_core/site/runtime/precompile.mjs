// Usage: node precompile.mjs PYODIDE JOB FOLDER OUTPUT
// Runs precompile.py inside Pyodide, since only its own Python writes the bytecode that it reads.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [home, job, folder, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
// The bytecode keeps its line numbers but not its columns, which makes it smaller.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/source", folder);
pyodide.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
writeFileSync(output, pyodide.globals.get(job)().toJs());

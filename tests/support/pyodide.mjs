// Usage: node pyodide.mjs FOLDER < job.json
// FOLDER holds the runtime, unzipped. The job is Python source, a function in it, and its argument.
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const [source, name, given] = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ stdLibURL: `${folder}/stdlib.zip` });
for (const archive of ["core.zip", "networkx.zip"]) {
  pyodide.FS.writeFile(`/${archive}`, readFileSync(`${folder}/${archive}`));
  pyodide.pyimport("sys").path.append(`/${archive}`);
}
pyodide.runPython(source);
writeFileSync(`${folder}/result.json`, pyodide.globals.get(name)(given));

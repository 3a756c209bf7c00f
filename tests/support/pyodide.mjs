// Usage: node pyodide.mjs FOLDER < job.json
// FOLDER holds the runtime, unzipped. The job is Python source, a function in it, and its argument.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const [source, name, given] = await json(process.stdin);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({
  stdLibURL: `${folder}/start.zip`,
  fsInit(system) {
    for (const pack of readdirSync(folder).filter((each) => each.endsWith(".pack"))) {
      system.writeFile(`/${pack}`, readFileSync(`${folder}/${pack}`));
    }
  },
});
pyodide.runPython("import gc; gc.enable()");
pyodide.runPython(source);
writeFileSync(`${folder}/result.json`, pyodide.globals.get(name)(given));

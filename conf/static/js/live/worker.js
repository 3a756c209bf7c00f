// Runs the Python core, away from the page. It answers each request in turn.
import { download } from "./download.js";

const ROOT = new URL("../../../", import.meta.url).href;
const OWN = `${ROOT}live/`;

async function start() {
  let next = 0;
  const files = await download((done, total) => {
    if (done < next) return;
    next = Math.min(done + total / 10, total);
    postMessage({ done, total });
  });
  // Pyodide hangs if one of its parts fails to come, so a failure must end the start by itself.
  const [server] = await Promise.all([boot(files), ...files.values()]);
  return server;
}

async function boot(files) {
  async function unpacked(name, type = "") {
    const stream = (await files.get(name)).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } });
  }
  async function script(name) {
    return import(URL.createObjectURL(await (await unpacked(name, "text/javascript")).blob()));
  }
  const bytes = async (name) => new Uint8Array(await (await unpacked(name)).arrayBuffer());

  // Pyodide fetches its own parts by address. It gets ours, and no more.
  const [{ loadPyodide }, engine] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  self.fetch = (address) => unpacked(String(address).slice(OWN.length), "application/wasm");
  const pages = [...files.keys()].find((name) => name.startsWith("pages-"));
  const ours = Promise.all([bytes("networkx.zip"), bytes("core.zip"), unpacked(pages).then((each) => each.text())]);
  const pyodide = await loadPyodide({
    indexURL: OWN,
    stdLibURL: `${OWN}stdlib.zip`,
    createPyodideModule: engine.default,
    lockFileContents: await (await unpacked("pyodide-lock.json")).text(),
  });
  const [networkx, core, data] = await ours;
  pyodide.FS.writeFile("/networkx.zip", networkx);
  pyodide.FS.writeFile("/core.zip", core);
  pyodide.runPython("import sys; sys.path += ['/core.zip', '/networkx.zip']");
  return pyodide.pyimport("arkham_rules_core.live.browser").Server(data, ROOT);
}

const started = start();
let warmed;

addEventListener("message", async ({ data: { method, request } }) => {
  try {
    const server = await started;
    warmed ??= setTimeout(() => server.warm_up());
    postMessage({ answer: JSON.parse(server[method](JSON.stringify(request))) });
  } catch (error) {
    postMessage({ error: String(error), loaded: await started.then(Boolean, () => false) });
  }
});

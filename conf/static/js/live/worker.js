// Runs the Python core, away from the page. It answers each request in turn.
import { download } from "./download.js";

const ROOT = new URL("../../../", import.meta.url).href;
const PACKAGES = ["core.zip", "networkx.zip"];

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
    const stream = new Response(await files.get(name)).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } });
  }
  const address = async (name, type) => URL.createObjectURL(await (await unpacked(name, type)).blob());
  const script = async (name) => import(await address(name, "text/javascript"));
  const bytes = async (name) => new Uint8Array(await (await unpacked(name)).arrayBuffer());
  const text = async (name) => (await unpacked(name)).text();

  async function python() {
    const [{ loadPyodide }, engine, wasm, stdLibURL, lockFileContents] = await Promise.all([
      script("pyodide.mjs"),
      script("pyodide.asm.mjs"),
      address("pyodide.asm.wasm", "application/wasm"),
      address("stdlib.zip"),
      text("pyodide-lock.json"),
    ]);
    // Pyodide adds the WebAssembly file's name to `indexURL`. After a "#", that still names the blob.
    const indexURL = `${wasm}#/`;
    const pyodide = await loadPyodide({ indexURL, stdLibURL, lockFileContents, createPyodideModule: engine.default });
    for (const each of [wasm, stdLibURL]) URL.revokeObjectURL(each);
    return pyodide;
  }

  const [pyodide, pages, ...archives] = await Promise.all([
    python(),
    text([...files.keys()].find((name) => name.startsWith("pages-"))),
    ...PACKAGES.map(bytes),
  ]);
  for (const [index, name] of PACKAGES.entries()) {
    pyodide.FS.writeFile(`/${name}`, archives[index]);
    pyodide.pyimport("sys").path.append(`/${name}`);
  }
  pyodide.pyimport("gc").disable(); // `Server.tidy` collects between taps.
  return pyodide.pyimport("arkham_rules_core.live.browser").Server(pages, ROOT);
}

const started = start();

addEventListener("message", async ({ data: { method, request } }) => {
  try {
    const server = await started;
    setTimeout(() => server.tidy());
    postMessage({ answer: JSON.parse(server[method](JSON.stringify(request))) });
  } catch (error) {
    postMessage({ error: String(error), loaded: await started.then(Boolean, () => false) });
  }
});

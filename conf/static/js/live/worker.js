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
    const stream = new Response(await files.get(name)).body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream, { headers: { "Content-Type": type } });
  }
  async function script(name) {
    return import(URL.createObjectURL(await (await unpacked(name, "text/javascript")).blob()));
  }
  const bytes = async (name) => new Uint8Array(await (await unpacked(name)).arrayBuffer());
  const text = async (name) => (await unpacked(name)).text();

  // Pyodide fetches its own parts by address. It gets ours, and no more.
  const [{ loadPyodide }, engine] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  self.fetch = (address) => unpacked(String(address).slice(OWN.length), "application/wasm");
  const names = [...files.keys()];
  const packs = Promise.all(names.filter((name) => name.endsWith(".pack")).map(async (name) => [name, await bytes(name)]));
  const options = {
    indexURL: OWN,
    stdLibURL: `${OWN}start.zip`,
    createPyodideModule: engine.default,
    lockFileContents: await text("pyodide-lock.json"),
    async fsInit(system) {
      for (const [name, content] of await packs) system.writeFile(`/${name}`, content, { canOwn: true });
    },
  };
  const pages = text(names.find((name) => name.startsWith("pages-")));
  const [pyodide, data] = await Promise.all([loadPyodide(options), pages, packs]);
  return pyodide.pyimport("arkham_rules_core.live.browser").Server(data, ROOT);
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

// Fetches the runtime's files, and keeps them on the device for every language to use.

const FOLDER = new URL("../../../live/", import.meta.url);
// The service worker knows these two names as well.
const SITE = new URL("../../", FOLDER);
const CACHE = `${SITE} runtime`;
const keyOf = ({ name, hash }) => `${SITE}live/${name}?${hash}`;

const SILENCE = 20_000; // In ms. A download that gets nothing for this long has failed.

const openCache = () => globalThis.caches?.open(CACHE).catch(() => null);

/** Its `signal` aborts unless `heard` is called often enough. */
function watchdog() {
  const stop = new AbortController();
  let timer;
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE);
  }
  heard();
  return { signal: stop.signal, heard };
}

// The browser's own cache may hold what a half-uploaded build had at this address.
async function get(address, signal) {
  const response = await fetch(address, { cache: "no-cache", signal });
  if (!response.ok) throw Error(`${address}: ${response.status}`);
  return response;
}

const manifest = async (signal) => (await get(new URL("manifest.json", FOLDER), signal)).json();

async function fetchFile(file, advance, signal) {
  const response = await get(new URL(`${file.name}.gzip?${file.hash.slice(0, 12)}`, FOLDER), signal);
  const counter = new TransformStream({
    transform(chunk, out) {
      advance(chunk.length);
      out.enqueue(chunk);
    },
  });
  const content = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const digest = await crypto.subtle?.digest("SHA-256", content);
  const hash = digest && Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash && hash !== file.hash) throw Error(`${file.name} belongs to another build.`);
  return content;
}

// Two stay, since another language may still be on the build before.
async function dropOthers(cache, file) {
  const versions = await cache.keys(keyOf(file), { ignoreSearch: true });
  for (const old of versions.slice(0, -2)) {
    if (old.url !== keyOf(file)) await cache.delete(old);
  }
}

async function keep(cache, file, content) {
  try {
    if (content) await cache.put(keyOf(file), new Response(content));
    await dropOthers(cache, file);
  } catch {} // A device that is full, or blocks storage, can still play.
}

/**
 * A promise of each file, still gzipped, by name. `report` gets the bytes so far and in all,
 * until a file fails. With `kept`, a promise also waits until its file is on the device.
 */
export async function download(report, { kept = false } = {}) {
  const { signal, heard } = watchdog();
  const [files, cache] = await Promise.all([manifest(signal), openCache()]);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let failed = false;

  function advance(bytes) {
    heard();
    // The other files go on, so that a second try has less to fetch.
    if (!failed) report((done += bytes), total);
  }

  function fail(error) {
    failed = true;
    throw error;
  }

  async function obtain(file) {
    const stored = await cache?.match(keyOf(file));
    if (stored) advance(file.size);
    const content = await (stored?.arrayBuffer() ?? fetchFile(file, advance, signal));
    const keeping = keep(cache, file, !stored && content);
    if (kept) await keeping;
    return content;
  }
  return new Map(files.map((file) => [file.name, obtain(file).catch(fail)]));
}

/** Whether every file is on the device. */
export async function isKept() {
  const [files, cache] = await Promise.all([manifest(watchdog().signal), openCache()]);
  return (await Promise.all(files.map((file) => cache?.match(keyOf(file))))).every(Boolean);
}

// Copies this build to the device. A file of any other build is never stored with it.
const AT_ONCE = 4; // Of the six connections that a browser may have, the reader keeps two.
const SILENCE = 20_000; // In ms.

/** A file's content, or nothing if the host refuses it. Fails if the connection does, or goes silent. */
async function read(address, options) {
  const stop = new AbortController();
  let timer;
  function heard() {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE);
  }
  try {
    heard();
    const response = await fetch(address, { ...options, signal: stop.signal });
    if (!response.ok || !response.body) return;
    const chunks = [];
    for (let reader = response.body.getReader(), next; !(next = await reader.read()).done; heard()) {
      chunks.push(next.value);
    }
    return { content: new Blob(chunks), type: response.headers.get("Content-Type") ?? "" };
  } finally {
    clearTimeout(timer);
  }
}

async function hashOf(content) {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A host may rewrite a page, so a page is known by the hash that ends it. */
async function belongs(path, content) {
  if (path.endsWith(".html")) return (await content.text()).includes(FILES[path]);
  return (await hashOf(content)).startsWith(FILES[path]);
}

async function store(cache, path, address = keyOf(SCOPE, path), options = { cache: "no-cache" }) {
  if (await cache.match(keyOf(SCOPE, path))) return;
  const file = await read(address, options);
  if (!file || !(await belongs(path, file.content))) return;
  // A new response, since a host may have redirected, and a page cannot be answered with that.
  await cache.put(keyOf(SCOPE, path), new Response(file.content, { headers: { "Content-Type": file.type } }));
}

/** The browser still has what a page has just loaded, so this needs no connection. */
async function storeSeen(addresses) {
  const cache = await caches.open(CACHE);
  const storing = addresses.map(async (address) => {
    const path = spellingsOf(pathOf(SCOPE, address)).find((each) => Object.hasOwn(FILES, each));
    if (path && address.startsWith(SCOPE)) await store(cache, path, address, { cache: "force-cache" });
  });
  await Promise.allSettled(storing);
}

/** Goes on from any attempt that was cut short, and tells whether it now has every file. */
async function storeRest() {
  const cache = await caches.open(CACHE);
  const queue = Object.keys(FILES);
  async function work() {
    while (queue.length) await store(cache, queue.shift());
  }
  await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
  const have = new Set((await cache.keys()).map(({ url }) => url));
  return Object.keys(FILES).every((path) => have.has(keyOf(SCOPE, path)));
}

async function markWhole() {
  const cache = await caches.open(CACHE);
  // Empty if a move to another build has dropped it meanwhile.
  if ((await cache.keys()).length < Object.keys(FILES).length) throw Error("This copy was dropped.");
  await cache.put(SCOPE + WHOLE, new Response(""));
}

// A reader who has the Python runtime gets this build's too. `live/download.js` names its files.
async function storeRuntime() {
  const manifest = await caches.match(`${SCOPE}live/manifest.json`, { cacheName: CACHE });
  const cache = manifest && (await caches.has(`${TOP} runtime`)) && (await caches.open(`${TOP} runtime`));
  if (!cache || !(await cache.keys()).length) return;
  for (const { name, hash } of await manifest.json()) {
    const key = `${TOP}live/${name}?${hash}`;
    if (await cache.match(key)) continue;
    const file = await read(`live/${name}.gzip?${hash.slice(0, 12)}`, { cache: "no-cache" });
    if (!file || (await hashOf(file.content)) !== hash) throw Error(`${name} is not this build's.`);
    await cache.put(key, new Response(file.content));
  }
}

// Reads the copies that are on the device. Each is a cache named for its language's address and
// its build. The oldest is the one in use, and any others are on their way.
const WHOLE = ".whole"; // An entry that is added last.

const keyOf = (scope, path) => scope + path.split("/").map(encodeURIComponent).join("/");
const copiesOf = async (scope) => (await caches.keys()).filter((name) => name.startsWith(`${scope} `));
const isWhole = async (scope, cacheName) => Boolean(await caches.match(scope + WHOLE, { cacheName }));

/** The name of the file that an address under `scope` asks for. */
function pathOf(scope, address) {
  const path = address.replace(/[?#].*/, "").slice(scope.length);
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // A bare "%".
  }
}

/** A host may rewrite links, so that they have no "index.html" or no ".html". */
const spellingsOf = (path) => (/(^|\/)$/.test(path) ? [`${path}index.html`] : [path, `${path}.html`]);

async function stored(scope, path) {
  const [cacheName] = await copiesOf(scope);
  for (const name of cacheName ? spellingsOf(path) : []) {
    const response = await caches.match(keyOf(scope, name), { cacheName });
    if (response) return response;
  }
}

/** The names of the stored pages, in the order in which they came. */
async function storedPages(scope) {
  const [name] = await copiesOf(scope);
  const keys = name ? await (await caches.open(name)).keys() : [];
  return keys.map(({ url }) => pathOf(scope, url)).filter((path) => path.endsWith(".html"));
}

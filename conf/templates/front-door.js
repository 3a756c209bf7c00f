// When the host is out of reach, leads the site's top address to the language that was last read,
// and answers for a language that has no worker yet. It stores nothing, and leaves the host's
// other pages alone.
const TOP = self.registration.scope;
const LAST_READ = `${TOP}${new URLSearchParams(location.search).get("language")}/`;

{% include "partials/stored-copies.js" %}

{% include "partials/asking-the-host.js" %}

{% include "partials/not-stored.js" %}

const isTop = (address) => address.startsWith(TOP) && ["", "index", "index.html"].includes(pathOf(TOP, address));

const topPage = async (request) => (await promptly(request)) ?? Response.redirect(`${LAST_READ}index.html`);

async function page(request, language, path) {
  return (await patiently(request)) ?? notStored(TOP, language, path);
}

// The top page borrows one language's style and script, which are the same in all.
const borrowed = async (request, path) => hostOr(request, await stored(LAST_READ, path));

addEventListener("install", () => self.skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(TOP)) return;
  const [language, ...rest] = pathOf(TOP, request.url).split("/");
  const ours = Object.hasOwn(NOT_STORED.words, language);
  if (request.mode !== "navigate") {
    if (ours && isTop(request.referrer)) event.respondWith(borrowed(request, rest.join("/")));
  } else if (isTop(request.url)) event.respondWith(topPage(request));
  else if (ours && rest.length) event.respondWith(page(request, language, rest.join("/")));
  else if (ours) event.respondWith(Response.redirect(`${TOP}${language}/index.html`));
});

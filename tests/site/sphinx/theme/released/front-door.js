// With no connection, leads the site's top address to the language that was last read.
// It stores nothing, and leaves every other request alone.
const TOP = self.registration.scope;
const LANGUAGE = new URLSearchParams(location.search).get("language");

addEventListener("install", () => self.skipWaiting());
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.mode === "navigate" && [TOP, `${TOP}index.html`, TOP + LANGUAGE].includes(address)) {
    event.respondWith(fetch(event.request).catch(() => Response.redirect(`${TOP}${LANGUAGE}/index.html`)));
  }
});

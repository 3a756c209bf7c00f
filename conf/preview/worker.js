// `serve` answers with this for either worker. It takes the place of one that an earlier version
// left at this address, and removes itself.
async function dropCopies() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${self.registration.scope} `) && !name.endsWith(" runtime")) await caches.delete(name);
  }
}

addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(dropCopies());
});
addEventListener("activate", (event) => event.waitUntil(self.registration.unregister()));

// `serve` answers with this for `offline.js`. A worker would outlive it, and take over the address
// from whatever runs there next. So this starts none, and removes any of ours, in every language.
document.documentElement.dataset.preview = "";
navigator.serviceWorker?.getRegistrations().then(async (registrations) => {
  for (const registration of registrations) {
    const { pathname } = new URL((registration.active ?? registration.waiting ?? registration.installing).scriptURL);
    if (/^\/(front-door|[a-z]{2}\/service-worker)\.js$/.test(pathname)) await registration.unregister();
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(location.origin) && /\/[a-z]{2}\/ [0-9a-f]{16}$/.test(name)) await caches.delete(name);
  }
});

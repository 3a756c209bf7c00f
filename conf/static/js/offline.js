// Has the workers keep this language on the device, and reloads a tab whose build has gone.
if (navigator.serviceWorker && location.protocol !== "file:") {
  const workers = navigator.serviceWorker;
  const script = new URL("../../service-worker.js", document.currentScript.src);
  const loaded = new Promise((done) => addEventListener("load", done));
  let build;

  function askWhichBuild() {
    if (workers.controller?.scriptURL === script.href) workers.controller.postMessage("which-build");
  }

  async function keepLanguage() {
    const there = await workers.getRegistration(script);
    // To register again would wait for any download that is under way.
    const registration = there?.active?.scriptURL === script.href ? there : await workers.register(script);
    await loaded;
    // The reader may have left the page before this one too soon for it to ask.
    const keep = [location.href, document.referrer, ...performance.getEntriesByType("resource").map(({ name }) => name)];
    const { active, waiting, installing } = registration;
    (active ?? waiting ?? installing).postMessage({ keep });
    if (active) await registration.update();
  }

  async function keepFrontDoor() {
    const door = new URL(`../front-door.js?language=${document.documentElement.lang}`, script);
    const there = await workers.getRegistration(door);
    const top = new URL("./", door).href;
    const worker = there?.scope === top && (there.active ?? there.waiting ?? there.installing);
    if (worker?.scriptURL === door.href) await there.update();
    // The host may have a worker of its own there.
    else if (!worker || worker.scriptURL.startsWith(`${top}front-door.js`)) await workers.register(door);
  }

  workers.addEventListener("message", ({ data, source }) => {
    if (source?.scriptURL !== script.href || !data.build) return;
    build ??= data.build;
    if (build !== data.build) location.reload();
  });
  addEventListener("pageshow", (event) => event.persisted && askWhichBuild());
  askWhichBuild();
  // Either fails with no connection, or if storage is blocked. The site then works as it is.
  Promise.allSettled([keepLanguage(), keepFrontDoor()]);
}

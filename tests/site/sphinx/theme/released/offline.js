// Keeps this language on the device, and moves to a new build only between pages.
if (navigator.serviceWorker && location.protocol !== "file:") {
  // In ms. A late request, such as the icon's, wakes the old worker, and Chromium then keeps it on.
  const QUIET = 500;
  const workers = navigator.serviceWorker;
  const script = new URL("../../service-worker.js", document.currentScript.src);
  let served = workers.controller?.scriptURL === script.href;

  async function keepFrontDoor() {
    const door = new URL(`../front-door.js?language=${document.documentElement.lang}`, script);
    const there = await workers.getRegistration(door);
    const top = new URL("./", door).href;
    // The host may have a worker of its own there.
    if (there?.scope !== top || there.active?.scriptURL.startsWith(`${top}front-door.js`)) await workers.register(door);
  }

  workers.addEventListener("controllerchange", () => {
    if (workers.controller.scriptURL !== script.href) return;
    if (served) location.reload(); // This page belongs to the build that has just gone.
    served = true;
  });
  addEventListener("load", async () => {
    try {
      const registration = await workers.register(script);
      if (registration.waiting) setTimeout(() => registration.waiting?.postMessage("take-over"), QUIET);
      await Promise.all([keepFrontDoor(), registration.waiting ?? registration.update()]);
    } catch {} // Offline, or storage is blocked. The site works as it is.
  });
}

// Keeps this language on the device, and moves to a new build only between pages.
if (navigator.serviceWorker && location.protocol !== "file:") {
  const workers = navigator.serviceWorker;
  const script = new URL("../../service-worker.js", document.currentScript.src);
  let served = Boolean(workers.controller);

  workers.addEventListener("controllerchange", () => {
    if (served) location.reload(); // This page belongs to the build that has just gone.
    served = true;
  });
  addEventListener("load", async () => {
    try {
      const registration = await workers.register(script);
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else await registration.update();
    } catch {} // Offline, or storage is blocked. The site works as it is.
  });
}

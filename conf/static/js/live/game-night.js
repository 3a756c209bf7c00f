// Downloads the runtime ahead of need, and says when the site is really ready with no connection.
import { download, isKept } from "./download.js";
import { Notice, words } from "./notice.js";

const element = document.querySelector(".game-night");
const button = element.querySelector("button");
const notice = new Notice(element.querySelector(".live-notice"));

async function pagesAreKept() {
  const registration = await navigator.serviceWorker.register(new URL("../../../service-worker.js", import.meta.url));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return worker.state === "activated";
}

async function getEverything() {
  try {
    const files = await download((done, total) => notice.progress(done, total), { kept: true });
    await Promise.all(files.values());
  } catch {
    return notice.fault(words.failed);
  }
  notice.say(element.dataset.pages);
  const kept = await Promise.all([isKept(), pagesAreKept()]).catch(() => [false]);
  if (kept.includes(false)) return notice.fault(element.dataset.unkept);
  navigator.storage?.persist?.();
  notice.say(element.dataset.ready);
}

button.addEventListener("click", async () => {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = true;
  await getEverything();
  element.ariaBusy = false;
});
button.disabled = false;
const served = navigator.serviceWorker?.controller?.scriptURL.endsWith("/service-worker.js");
if (served && (await isKept().catch(() => false))) notice.say(element.dataset.ready);

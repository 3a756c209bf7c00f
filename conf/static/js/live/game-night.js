// Downloads the runtime ahead of need, and says when the site is really ready with no connection.
import { askToPersist } from "../storage.js";
import { download, isKept } from "./download.js";
import { Notice, words } from "./notice.js";

const element = document.querySelector(".game-night");
const button = element.querySelector("button");
const notice = new Notice(element.querySelector(".live-notice"));

// In ms. A browser stops a worker that is long at one task, and a new request starts it again.
const REMINDER = 10_000;

/** Has the worker store whatever it lacks, and tells whether it could. */
async function pagesAreKept() {
  const registration = await navigator.serviceWorker.register(new URL("../../../service-worker.js", import.meta.url));
  let reminder;
  return new Promise((answer) => {
    function ask() {
      const worker = registration.active ?? registration.waiting ?? registration.installing;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => answer(data);
      if (worker) worker.postMessage({ keep: [] }, [port2]);
      else answer(false);
    }
    reminder = setInterval(ask, REMINDER);
    ask();
  }).finally(() => clearInterval(reminder));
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
  askToPersist();
  notice.say(element.dataset.ready);
}

button.addEventListener("click", async () => {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = true;
  await getEverything();
  element.ariaBusy = false;
});
if ("preview" in document.documentElement.dataset) {
  notice.say(element.dataset.preview);
} else {
  button.disabled = false;
  const ready = await isKept().then((kept) => kept && pagesAreKept()).catch(() => false);
  if (ready && element.ariaBusy !== "true") notice.say(element.dataset.ready);
}

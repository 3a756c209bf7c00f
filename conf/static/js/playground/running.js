// Runs edited code in a worker that no checked example uses, and that serves one run only.
import { Runtime } from "../live/runtime.js";

const runtime = new Runtime();
let stopCurrent = null;

/** Its message is the name of a notice. */
export class Stopped extends Error {}

export const stop = () => stopCurrent?.("stopped");

/** The run's HTML. The clock starts, and `started` is called, once the runtime is ready. */
export async function run(text, seconds, { progress, started }) {
  stop();
  const end = (stopCurrent = (why) => runtime.stop(new Stopped(why)));
  let timer;
  try {
    await runtime.ask("prepare_playground", {}, progress);
    started();
    timer = setTimeout(end, seconds * 1000, "timeout");
    return (await runtime.ask("play", { text }, () => {})).html;
  } finally {
    clearTimeout(timer);
    if (stopCurrent === end) {
      stopCurrent = null;
      runtime.stop(); // The code may have changed the core itself.
      // The next worker starts while the reader reads. If it fails, the next run says so.
      if (timer) runtime.ask("prepare_playground", {}, () => {}).catch(() => {});
    }
  }
}

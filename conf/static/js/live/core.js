// Puts a widget's request to the Python core, with all that the device knows of the reader's table.
import { readFacts, readRuleset } from "./facts.js";
import { EMPTY } from "./own.js";
import { NotLoaded, Runtime } from "./runtime.js";

const REHEARSALS = 24;
const runtime = new Runtime();
let rehearsal;

function respond(element, request, progress) {
  const { tool, scenario } = element.dataset;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return runtime.ask("respond", { tool, scenario, ruleset: readRuleset(), facts: readFacts(), seed, ...request }, progress);
}

/** Code is slow until it has run a few times. One run at a time, so that a tap can come between. */
async function rehearse() {
  const all = document.querySelectorAll(".live:has(.controls)");
  for (let run = 0; all.length && run < Math.max(all.length, REHEARSALS); run++) {
    await respond(all[run % all.length], { state: EMPTY }, () => {});
  }
}

/** The core's `html`, `state` and `facts`, or else a `fault`: "damaged", "failed" or "crashed". */
export async function ask(element, request, progress) {
  try {
    const answer = await respond(element, request, progress);
    if (answer.damaged) return { fault: "damaged" };
    rehearsal ??= rehearse().catch(console.warn);
    return answer;
  } catch (error) {
    console.warn(error);
    return { fault: error instanceof NotLoaded ? "failed" : "crashed" };
  }
}

// One live example or tool. Its state is opaque here: the core reads each tap, and redraws.
import { readLink, writeLink } from "./link.js";
import { Notice, words } from "./notice.js";
import { redraw } from "./redraw.js";
import { NotLoaded, Runtime } from "./runtime.js";

const SAVED_FORMAT = 1;
const REHEARSALS = 24;
const AFTER_PAINT = 50; // In ms. Changing the address is slow, so the result goes first.
const runtime = new Runtime();
const widgets = new WeakMap();
let rehearsal;

export function widgetOf(element) {
  if (!widgets.has(element)) widgets.set(element, new Widget(element));
  return widgets.get(element);
}

/** Code is slow until it has run a few times. One run at a time, so that a tap can come between. */
async function rehearse(ruleset) {
  const state = { values: {}, answers: [] };
  const all = document.querySelectorAll(".live:has(.controls)");
  for (let run = 0; all.length && run < Math.max(all.length, REHEARSALS); run++) {
    const { scenario, tool } = all[run % all.length].dataset;
    await runtime.ask("respond", { scenario, tool, ruleset, state }, () => {});
  }
}

function gathered(control, dice) {
  const values = [...control.closest("fieldset").querySelectorAll("select")].map((each) => JSON.parse(each.value));
  return dice ? values : values[0];
}

class Widget {
  constructor(element) {
    this.element = element;
    this.id = element.closest("[id]").id;
    this.view = element.querySelector(".live-view");
    this.notice = new Notice(element.querySelector(".live-notice"));
    this.remembered = "remembered" in element.dataset;
    this.state = { values: {}, answers: [] };
    this.html = this.view.innerHTML;
    this.queue = Promise.resolve();
    this.pending = 0;
  }

  change(control) {
    const value = control.type === "checkbox" ? control.checked : JSON.parse(control.value);
    this.act({ set: { [control.name]: value } }, control);
  }

  press(control) {
    const action = JSON.parse(control.dataset.action);
    if (action.share) this.share();
    else if (this.pending && !action.set) return; // A second tap was meant for the view now going.
    else if (action.gather) this.act({ answer: [action.gather, gathered(control, action.dice)] }, control);
    else this.act(action, control);
  }

  openLink(link) {
    for (let fold = this.element; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    const { state, fault } = readLink(new URLSearchParams(location.search).get("was") ?? this.id, link);
    this.element.scrollIntoView({ behavior: "instant" }); // The notice sticks to the screen's foot.
    if (fault) this.notice.fault(words[fault]);
    else this.enqueue(async () => {
      if (await this.run({ state }, null, "damaged")) this.element.scrollIntoView();
    });
  }

  resume(text) {
    let saved = null;
    try {
      saved = JSON.parse(text);
    } catch {}
    if (saved?.format !== SAVED_FORMAT) this.notice.fault(words.unreadable);
    // With an action, the core keeps what still fits, where a link would be refused whole.
    else this.enqueue(() => this.run({ state: saved.state, action: { set: {} } }, null, "unreadable"));
  }

  act(action, control) {
    this.enqueue(async () => {
      if (await this.run({ state: this.state, action }, control, "crashed")) this.keep(action.reset);
    });
  }

  enqueue(job) {
    this.element.ariaBusy = Boolean(++this.pending);
    this.queue = this.queue.then(job).finally(() => (this.element.ariaBusy = Boolean(--this.pending)));
  }

  /** Whether it worked. If not, the view goes back to what it last showed. */
  async run(request, control, refusal) {
    const { tool, scenario } = this.element.dataset;
    const ruleset = document.documentElement.dataset.chosenRuleset;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    let fault = refusal;
    try {
      const progress = (done, total) => this.notice.progress(done, total);
      const answer = await runtime.ask("respond", { tool, scenario, ruleset, seed, ...request }, progress);
      if (!answer.damaged) {
        ({ state: this.state, html: this.html } = answer);
        fault = null;
        rehearsal ??= rehearse(ruleset).catch(console.warn);
      }
    } catch (error) {
      fault = error instanceof NotLoaded ? "failed" : "crashed";
      console.warn(error);
    }
    if (fault) this.notice.fault(words[fault]);
    else this.notice.clear();
    if (this.pending === 1) redraw(this.view, this.html, control);
    return !fault;
  }

  /** So that a reload, or a change of language, loses nothing. */
  keep(isReset) {
    if (this.remembered) {
      try {
        const saved = { format: SAVED_FORMAT, state: this.state };
        localStorage.setItem(`arkham-rules.${this.element.dataset.tool}`, JSON.stringify(saved));
      } catch {} // Storage is blocked.
      return;
    }
    const address = writeLink(this.id, this.state);
    if (isReset) address.search = "";
    setTimeout(() => {
      history.replaceState(null, "", address);
      dispatchEvent(new Event("addresschange"));
    }, AFTER_PAINT);
  }

  async share() {
    const field = Object.assign(document.createElement("input"), { readOnly: true, ariaLabel: words.link });
    field.value = writeLink(this.id, this.state);
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    this.notice.say(copied ? words.copied : words.link, field);
    field.select();
  }
}

// The editor under a scenario's Python. The build draws its form, and the core each run.
import { shieldTap } from "../double-tap.js";
import { Notice, words } from "../live/notice.js";
import { offerToErase } from "../live/offers.js";
import { NotLoaded } from "../live/runtime.js";
import { keepVisit, visit } from "../live/visit.js";
import { download, storedEdit } from "./keeping.js";
import { run, stop, Stopped } from "./running.js";

const editors = new WeakMap();
let parts;

async function fetchParts() {
  const href = new URL("../../css/tools/playground.css", import.meta.url);
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const styled = new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  const [response] = await Promise.all([fetch(new URL("editor.json", import.meta.url)), styled]);
  return response.json();
}

export async function toggle(button) {
  const loaded = (parts ??= await fetchParts());
  button.nextSibling.replaceChildren(); // The notice of an attempt that failed.
  if (!editors.has(button)) editors.set(button, new Editor(button.parentElement, loaded));
  const opening = button.ariaExpanded !== "true";
  button.ariaExpanded = opening;
  editors.get(button).element.hidden = !opening;
  if (opening) editors.get(button).element.scrollIntoView({ block: "nearest" });
}

class Editor {
  constructor(fold, { form, notices, options, seconds }) {
    fold.insertAdjacentHTML("beforeend", form);
    Object.assign(this, { notices, seconds, element: fold.lastElementChild, id: fold.dataset.edits });
    this.original = (options[this.id] ?? "") + fold.querySelector("pre").textContent;
    this.field = this.element.querySelector("textarea");
    this.outcome = this.element.querySelector(".outcome");
    this.notice = new Notice(this.element.querySelector(".live-notice"));
    this.stored = storedEdit(this.id);
    this.discarded = visit.undo[this.stored.key] ??= []; // The texts that can be brought back.
    this.load();

    this.field.addEventListener("input", () => this.changed());
    this.element.addEventListener("click", (click) => {
      const { does, line } = click.target.dataset;
      if (does) {
        shieldTap(click);
        this[does]();
      } else if (line) this.select(Number(line));
    });
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.isBehind && this.load());
  }

  /** Another tab has saved since this one last looked. */
  get isBehind() {
    return this.stored.read().text !== this.seen;
  }

  /** Shows what the device holds. A text that was never saved can be brought back. */
  load() {
    if (this.unsaved) this.setAside();
    const { text, data } = this.stored.read();
    Object.assign(this, { seen: text, unsaved: false });
    this.field.value = data?.text ?? this.original;
    this.tell(this.field.value !== this.original && this.notices.resumed);
  }

  setAside() {
    if (this.field.value !== this.original) this.discarded.push(this.field.value);
    keepVisit();
  }

  tell(news) {
    if (this.stored.read().fault === "unreadable") {
      offerToErase(this.notice, [this.stored], () => {
        this.seen = null;
        this.changed();
      });
    } else if (this.unsaved) this.notice.fault(this.notices.unsaved);
    else if (news) this.notice.say(news);
    else if (!this.busy) this.notice.clear();
    this.refresh();
  }

  button(does) {
    return this.element.querySelector(`[data-does=${does}]`);
  }

  refresh() {
    const edited = this.field.value !== this.original;
    this.button("restore").hidden = !this.discarded.length;
    this.button("reset").hidden = !edited;
    this.element.querySelector(".stale").hidden = !this.outcome.firstChild || this.ran === this.field.value;
  }

  changed() {
    const edit = this.field.value === this.original ? null : { text: this.field.value };
    if (this.isBehind) {
      this.setAside();
      this.unsaved = false;
      this.load();
      return this.tell(words.behind);
    }
    this.unsaved = !this.stored.write(edit) && edit !== null;
    this.seen = this.stored.read().text;
    this.tell();
  }

  /** A button that is disabled would drop the focus, so it passes to the other. */
  setBusy(busy) {
    const [from, to] = (busy ? ["run", "stop"] : ["stop", "run"]).map((each) => this.button(each));
    this.outcome.ariaBusy = this.busy = busy;
    to.disabled = false;
    if (document.activeElement === from) to.focus({ preventScroll: true });
    from.disabled = true;
  }

  async run() {
    this.ran = this.field.value;
    this.outcome.replaceChildren();
    this.refresh();
    this.setBusy(true);
    this.notice.say(words.starting);
    try {
      // From the core, which escapes the code and whatever it prints.
      this.outcome.innerHTML = await run(this.ran, this.seconds, {
        progress: (done, total) => this.notice.progress(done, total),
        started: () => this.notice.say(this.notices.running),
      });
      this.notice.clear();
      if (document.activeElement === this.button("stop")) {
        this.outcome.focus({ preventScroll: true });
        this.outcome.firstChild.scrollIntoView({ block: "nearest" });
      }
    } catch (error) {
      if (error instanceof Stopped) this.notice.fault(this.notices[error.message]);
      else {
        this.notice.fault(error instanceof NotLoaded ? words.failed : this.notices.crashed);
        console.warn(error);
      }
    }
    this.setBusy(false);
    this.refresh();
  }

  stop() {
    stop();
  }

  download() {
    download(this.id, this.field.value);
  }

  reset() {
    this.setAside();
    this.field.value = this.original;
    this.changed();
    this.button("restore").focus();
  }

  /** Whatever was typed meanwhile goes to the back of the line. */
  restore() {
    const text = this.discarded.pop();
    if (this.field.value !== this.original) this.discarded.unshift(this.field.value);
    keepVisit();
    this.field.value = text;
    this.changed();
    this.button("reset").focus();
  }

  select(line) {
    const lines = this.field.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    this.field.setSelectionRange(start, start); // Focus scrolls to a caret, and not to a selection.
    this.field.focus();
    this.field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
}

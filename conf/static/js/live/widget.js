// One live example or tool. Its state is opaque here: the core reads each tap, and redraws.
import { shieldChange, shieldTap } from "../double-tap.js";
import { actionOfButton, actionOfField, repeats } from "./controls.js";
import { ask } from "./core.js";
import { changeFacts, differences, readFacts, table } from "./facts.js";
import { readLink, writeLink } from "./link.js";
import { button, buttons, Notice, words } from "./notice.js";
import { linkBanner, offerToErase } from "./offers.js";
import { EMPTY, Own } from "./own.js";
import { redraw } from "./redraw.js";
import { Undo } from "./undo.js";
import { isInAddress, keepVisit, showInAddress, visit } from "./visit.js";

// With an action, the core keeps what still fits, where a link would be refused whole.
const NO_CHANGE = { set: {} };
const widgets = new WeakMap();

export function widgetOf(element) {
  if (!widgets.has(element)) widgets.set(element, new Widget(element));
  return widgets.get(element);
}

class Widget {
  constructor(element) {
    this.element = element;
    this.id = element.closest("[id]").id;
    this.isTool = "tool" in element.dataset;
    this.view = element.querySelector(".live-view");
    this.notice = new Notice(element.querySelector(".live-notice"));
    this.own = new Own(this.id, element.dataset.tool);
    this.undo = new Undo(this.id, this.notice.element, (click) => this.lead(click, () => this.takeBack()));
    this.state = EMPTY;
    this.html = this.view.innerHTML;
    this.queue = Promise.resolve();
    this.pending = 0;
  }

  /** It shows a share link. Nothing that is done to it reaches the reader's own state or facts. */
  get linked() {
    return this.id in visit.linked;
  }

  change(field) {
    const action = actionOfField(field);
    this.enqueue(() => this.act(action, field));
  }

  press(control, click) {
    const action = actionOfButton(control);
    if (action.share) this.share();
    else if (!repeats(control, action)) this.lead(click, () => this.act(action, control));
    else if (!this.leading) this.enqueue(() => this.act(action, control));
  }

  openLink(link) {
    this.unfold();
    this.element.scrollIntoView({ behavior: "instant" }); // The notice sticks to the screen's foot.
    const { state, fault } = readLink(new URLSearchParams(location.search).get("was") ?? this.id, link);
    if (fault) return this.refuseLink(fault);
    visit.linked[this.id] = state;
    keepVisit();
    this.enqueue(async () => (await this.load()) && this.element.scrollIntoView());
  }

  resume() {
    this.unfold();
    this.enqueue(() => this.load());
  }

  refresh() {
    if (!this.linked && !this.refusal) this.enqueue(() => this.load());
  }

  unfold() {
    for (let fold = this.element; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  }

  enqueue(job) {
    this.element.ariaBusy = Boolean(++this.pending);
    this.queue = this.queue.then(job).catch(console.error).finally(() => (this.element.ariaBusy = Boolean(--this.pending)));
  }

  /** For a tap that leads to another screen. A second tap was meant for the one now going. */
  lead(click, job) {
    if (this.pending) return;
    shieldTap(click);
    this.leading = true;
    this.enqueue(async () => {
      await job().finally(() => (this.leading = false));
      shieldChange(click);
    });
  }

  ask(request) {
    const linked = this.linked || undefined;
    return ask(this.element, { linked, ...request }, (done, total) => this.notice.progress(done, total));
  }

  /** Shows the link, or else the reader's newest state. Whether it could. */
  async load() {
    const own = !this.linked && this.own.read();
    const state = own ? own.state : visit.linked[this.id];
    const answer = await this.ask(own ? { state, action: NO_CHANGE } : { state });
    if (!answer.fault) {
      if (own) {
        own.shown();
        changeFacts(answer.facts, this.element);
        if (isInAddress(this.id)) showInAddress(this.id, answer.state);
      }
      this.undo.forgetUnlessAt(state);
      this.show(answer);
      return true;
    }
    if (answer.fault === "failed" || state === EMPTY) this.withhold(answer.fault);
    else if (!own) this.refuseLink("damaged");
    else {
      own.refused();
      return this.load();
    }
    return false;
  }

  /** What the page was built with must not pass for a link or a saved game that is still to come. */
  withhold(fault) {
    const again = button(words.retry, () => this.enqueue(() => this.load()));
    const original = button(words.original, () => {
      delete this.element.dataset.awaited;
      this.notice.fault(words.instead, buttons(again));
    });
    this.element.dataset.awaited = "";
    this.notice.fault(fault === "failed" ? words.unopened : words.crashed, buttons(again, original));
  }

  refuseLink(fault) {
    delete visit.linked[this.id];
    delete this.element.dataset.awaited;
    keepVisit();
    this.refusal = fault; // Until the next tap, the original stays, as the message says.
    this.notice.fault(words[fault]);
  }

  async act(action, control) {
    this.refusal = null;
    if (this.linked && this.state === EMPTY) return this.load(); // The link has yet to open.
    const answer = await this.ask({ state: this.state, action });
    if (answer.fault) return this.fail(answer.fault, control);
    if (!this.linked && this.own.isBehind) return this.catchUp();
    const facts = this.linked ? [] : differences(answer.facts);
    this.undo.note(action, { before: this.state, after: answer.state, facts });
    this.commit(answer, control, action.reset);
  }

  async takeBack() {
    const { before, facts } = this.undo.steps.at(-1);
    // A fact that another tool has changed since stays as it is.
    const kept = facts.filter(([name, , after]) => !differences({ [name]: after }).length);
    const restored = Object.fromEntries(kept.map(([name, value]) => [name, value]));
    const { ruleset, ...known } = { ...readFacts(), ...restored };
    const then = Object.fromEntries(Object.entries(known).filter(([, value]) => value !== null));
    const answer = await this.ask({ state: before, action: NO_CHANGE, facts: then, ...(ruleset && { ruleset }) });
    if (answer.fault) return this.fail(answer.fault);
    if (!this.linked && this.own.isBehind) return this.catchUp();
    this.undo.pop(answer.state);
    this.commit({ ...answer, facts: restored });
  }

  /** The tap was meant for an older state than the one that is saved. */
  async catchUp() {
    if (await this.load()) this.notice.say(words.behind);
  }

  /** The view goes back to what it last showed. */
  fail(fault, control) {
    this.notice.fault(fault === "failed" ? words.failed : words.crashed);
    if (this.pending === 1) redraw(this.view, this.html, control);
  }

  /** Keeps the result of a tap, and shows it. */
  commit(answer, control, isReset) {
    let saved = true;
    if (this.linked) visit.linked[this.id] = answer.state;
    else {
      saved = this.own.write(answer.state) || !this.isTool;
      changeFacts(answer.facts, this.element);
    }
    if (this.linked || !("remembered" in this.element.dataset)) showInAddress(this.id, isReset ? null : answer.state);
    this.show(answer, control);
    if (!saved && !this.warned && !this.own.isUnreadable) this.notice.fault((this.warned = words.unsaved));
  }

  show({ state, html }, control) {
    const isNew = html !== this.html || control || this.stale;
    Object.assign(this, { state, html });
    this.stale = this.pending > 1 && Boolean(control); // The next tap's view follows at once.
    if (isNew && !this.stale) redraw(this.view, html, control);
    delete this.element.dataset.awaited;
    this.undo.draw();
    if (!this.linked) this.banner?.remove();
    else if (this.isTool && !this.banner) {
      const leave = (adopted) => (click) => this.lead(click, () => this.leaveLink(adopted && this.state));
      this.element.prepend((this.banner = linkBanner(leave(true), leave(false))));
    }
    const unreadable = [this.own.isUnreadable && this.own.stored, table.read().fault === "unreadable" && table];
    if (!this.isTool || this.linked || !unreadable.some(Boolean)) return this.notice.clear();
    const save = async () => this.commit({ state: this.state, html: this.html });
    offerToErase(this.notice, unreadable.filter(Boolean), (click) => this.lead(click, save));
  }

  /** Goes to the reader's own state. `adopted` then replaces that, as one tap which can be taken back. */
  async leaveLink(adopted) {
    delete visit.linked[this.id];
    this.undo.forget();
    showInAddress(this.id, null);
    if (!(await this.load()) || !adopted) return;
    const answer = await this.ask({ state: adopted, action: { set: adopted.values } });
    if (answer.fault) return this.fail(answer.fault);
    this.undo.note({ reset: true }, { before: this.state, after: answer.state, facts: differences(answer.facts) });
    this.commit(answer);
  }

  async share() {
    const field = Object.assign(document.createElement("input"), { readOnly: true, ariaLabel: words.link });
    await this.queue;
    field.value = writeLink(this.id, this.state);
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    this.notice.say(copied ? words.copied : words.link, field);
    field.select();
  }
}

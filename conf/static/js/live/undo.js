// Takes back taps one at a time, for as long as one of the last few has destroyed work.
// A step is { before, after, facts, destroys }: two states, and [name, before, after] for each changed fact.
import { button, words } from "./notice.js";
import { keepVisit, visit } from "./visit.js";

const MOST_STEPS = 30;
const OFFERED_FOR = 3; // Taps.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A reset does. So does a setting that drops answers, or changes anything but the one value that it names. */
function destroys(action, { before, after, facts }) {
  if (action.answer || action.chance || action.undo) return false;
  const values = Object.keys(before.values).filter((name) => !same(before.values[name], after.values[name]));
  const changed = [...values, ...facts.filter(([, old]) => old !== null).map(([name]) => name)];
  const named = Object.keys(action.set ?? {});
  const isSweeping = changed.some((name) => named.length > 1 || name !== named[0]);
  return Boolean(action.reset) || isSweeping || after.answers.length < before.answers.length;
}

export class Undo {
  /** The button goes before `place`, and calls `takeBack` with its click. */
  constructor(id, place, takeBack) {
    Object.assign(this, { id, place });
    this.element = Object.assign(document.createElement("div"), { className: "live-undo" });
    this.element.append(button(words.undo, takeBack));
  }

  get steps() {
    return (visit.undo[this.id] ??= []);
  }

  note(action, step) {
    if (same(step.before, step.after) && !step.facts.length) return;
    this.steps.push({ ...step, destroys: destroys(action, step) });
    this.steps.splice(0, this.steps.length - MOST_STEPS);
    keepVisit();
  }

  forget() {
    delete visit.undo[this.id];
  }

  /** Steps that led to another state, as before another tab went on, would lose that state. */
  forgetUnlessAt(state) {
    if (!same(this.steps.at(-1)?.after, state)) this.forget();
  }

  /** Drops the last step, whose taking back has led to this state. */
  pop(state) {
    this.steps.pop();
    if (this.steps.length) this.steps.at(-1).after = state;
  }

  draw() {
    if (!this.steps.slice(-OFFERED_FOR).some((step) => step.destroys)) this.element.remove();
    else if (!this.element.isConnected) this.place.before(this.element);
  }
}

// The reader's own state of one example or tool. A tool's is on the device, and an example's in the visit.
import { isObject, Stored } from "../storage.js";
import { keepVisit, visit } from "./visit.js";

export const EMPTY = { values: {}, answers: [] };

export class Own {
  /** What the device held when the state on the screen was read or saved. */
  #seen = null;
  /** A stored text that the core could not open. */
  #refused;

  constructor(id, tool) {
    this.id = id;
    this.stored = tool && new Stored(tool, (data) => isObject(data.state));
  }

  #entry() {
    return this.stored?.read() ?? { text: null };
  }

  /** Another tab has saved since, or what was saved has never been shown here. */
  get isBehind() {
    return this.#entry().text !== this.#seen;
  }

  get isUnreadable() {
    const { text, fault } = this.#entry();
    return fault === "unreadable" || text === this.#refused;
  }

  /** The newest state. Call `shown` once it is on the screen, or `refused` if it cannot be opened. */
  read() {
    const { text, data } = this.#entry();
    const held = visit.own[this.id];
    const saved = (!this.isUnreadable && data?.state) || EMPTY;
    return {
      state: held?.seen === text ? held.state : saved,
      shown: () => (this.#seen = text),
      refused: () => {
        if (held?.seen === text) delete visit.own[this.id];
        else if (text !== null) this.#refused = text;
      },
    };
  }

  /** Whether the device took it. If not, the visit holds it. */
  write(state) {
    const saved = Boolean(this.stored) && !this.isUnreadable && this.stored.write({ state });
    this.#seen = this.#entry().text;
    if (saved) delete visit.own[this.id];
    else visit.own[this.id] = { state, seen: this.#seen };
    keepVisit();
    return saved;
  }
}

// The line under a live example or tool: progress, or what went wrong.

/** The page's translated sentences, by name. */
export const words = document.querySelector("#live-words")?.dataset;

export function button(label, onclick) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick });
}

export function buttons(...all) {
  const row = Object.assign(document.createElement("div"), { className: "offers" });
  row.append(...all);
  return row;
}

export class Notice {
  constructor(element) {
    this.element = element;
  }

  say(text, ...more) {
    this.element.replaceChildren(text, ...more);
    this.element.classList.remove("fault");
  }

  fault(text, ...more) {
    this.say(text, ...more);
    this.element.classList.add("fault");
  }

  clear() {
    this.element.replaceChildren();
  }

  progress(done, total) {
    const megabytes = (total / 1e6).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });
    const text = done < total ? words.downloading.replace("{size}", megabytes) : words.starting;
    if (this.element.textContent !== text) {
      this.say(text, Object.assign(document.createElement("progress"), { ariaLabel: text }));
    }
    // The last tenth is the start. A bar with no value would animate, and slow that down.
    this.element.lastChild.value = Math.round((18 * done) / total) / 20;
  }
}

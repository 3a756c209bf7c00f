// What the site keeps on the device: under each name, JSON with a `format`.
export const PREFIX = "arkham-rules.";
export const FORMAT = 1;

/** Whether the browser promises not to clear the site's data by itself. */
export const askToPersist = async () => Boolean(await navigator.storage?.persist?.());

/** Firefox puts the question to the reader, so a tab asks only once. */
function askOnce() {
  const key = `${PREFIX}asked-to-persist`;
  if (sessionStorage.getItem(key)) return;
  sessionStorage.setItem(key, "yes");
  askToPersist();
}

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

export class Stored {
  /** `fits` says whether the JSON, of the right format, holds what it should. */
  constructor(name, fits) {
    this.key = PREFIX + name;
    this.fits = fits;
  }

  /** `text` is null if nothing is stored. Otherwise there is `data`, or the `fault` "unreadable". */
  read() {
    let text;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      return { text: null, fault: "blocked" };
    }
    if (text === null) return { text };
    try {
      const data = JSON.parse(text);
      if (data.format === FORMAT && this.fits(data)) return { text, data };
    } catch {}
    return { text, fault: "unreadable" };
  }

  /** Whether it worked. What cannot be read, such as a newer format, is never written over. */
  write(fields) {
    return !this.read().fault && this.replace(fields && JSON.stringify({ format: FORMAT, ...fields }));
  }

  /** Whether it worked. `null` removes the entry. */
  replace(text) {
    try {
      if (text === null) localStorage.removeItem(this.key);
      else localStorage.setItem(this.key, text);
      askOnce();
      return true;
    } catch {
      return false; // Storage is blocked or full.
    }
  }
}

// Keeps an edit: on the device, or as a file. It never goes into the page's address.

const FORMAT = 1;
const keyOf = (id) => `arkham-rules.playground.${id}`;

export function load(id) {
  try {
    const saved = JSON.parse(localStorage.getItem(keyOf(id)));
    return saved.format === FORMAT && typeof saved.text === "string" ? saved.text : null;
  } catch {
    return null; // Nothing is saved, or storage is blocked.
  }
}

/** Whether it worked. `null` forgets the edit. */
export function save(id, text) {
  try {
    if (text === null) localStorage.removeItem(keyOf(id));
    else localStorage.setItem(keyOf(id), JSON.stringify({ format: FORMAT, text }));
    return true;
  } catch {
    return false;
  }
}

export function download(id, text) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, each) => Math.max(most, each.length), 2);
  const fence = "`".repeat(longest + 1);
  const file = new Blob([`${fence}{scenario} ${id}\n${text.trimEnd()}\n${fence}\n`], { type: "text/markdown" });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${id}.md` });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

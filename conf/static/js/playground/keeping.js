// Keeps an edit: on the device, or as a file. It never goes into the page's address.
import { saveFile } from "../save-file.js";
import { Stored } from "../storage.js";

export const storedEdit = (id) => new Stored(`playground.${id}`, (data) => typeof data.text === "string");

export function download(id, text) {
  const longest = (text.match(/`+/g) ?? []).reduce((most, each) => Math.max(most, each.length), 2);
  const fence = "`".repeat(longest + 1);
  saveFile(`${id}.md`, "text/markdown", `${fence}{scenario} ${id}\n${text.trimEnd()}\n${fence}\n`);
}

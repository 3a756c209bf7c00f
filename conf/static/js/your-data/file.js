// The file that holds all of a reader's data: { site, format, entries: { NAME: the stored text } }.
import { isObject } from "../storage.js";

const SITE = "arkham-rules";
const FORMAT = 1;
export const MOST_MEGABYTES = 20;

/** Its message is the name of a sentence on the page. */
export class BadFile extends Error {}

/** In plain ASCII, so that no editor's or mailer's encoding can change it. */
export function writeFile(entries) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify({ site: SITE, format: FORMAT, entries }, null, 1).replace(/[^\0-\x7e]/g, escaped)}\n`;
}

/** Unlike `file.text()`, this follows a byte order mark. */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new BadFile("unopened"));
    Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror }).readAsText(file);
  });
}

export async function readFile(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new BadFile("huge");
  const text = await textOf(file);
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new BadFile(text.includes(`"${SITE}"`) ? "damaged" : "wrong");
  }
  if (data?.site !== SITE) throw new BadFile("wrong");
  if (data.format > FORMAT) throw new BadFile("newer");
  const isWhole = isObject(data.entries) && Object.values(data.entries).every((each) => typeof each === "string");
  if (data.format !== FORMAT || !isWhole) throw new BadFile("damaged");
  return data.entries;
}

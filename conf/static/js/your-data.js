// The page that saves all of a reader's data to a file, and loads it again.
import { shieldTap } from "./double-tap.js";
import { button, buttons, Notice } from "./live/notice.js";
import { saveFile } from "./save-file.js";
import { askToPersist } from "./storage.js";
import { compare, readDevice, store } from "./your-data/device.js";
import { BadFile, MOST_MEGABYTES, readFile, writeFile } from "./your-data/file.js";

const element = document.querySelector(".your-data");
const words = element.dataset;
const part = (name) => element.querySelector(`.${name}`);
const notice = new Notice(part("live-notice"));
const kinds = [...part("kinds").content.children];
const chooser = element.querySelector("input");

/** A list of the kinds of thing that these names stand for. */
function listOf(names) {
  const found = names.map((name) => kinds.find((kind) => new RegExp(kind.dataset.names).test(name)));
  const list = document.createElement("ul");
  list.append(...kinds.filter((kind) => found.includes(kind)).map((kind) => kind.cloneNode(true)));
  return list;
}

function offer(label, job) {
  return button(label, (click) => {
    shieldTap(click);
    job();
    part("load").focus();
  });
}

function draw() {
  let names;
  try {
    names = Object.keys(readDevice());
  } catch {
    return notice.fault(words.blocked);
  }
  part("held").replaceChildren(names.length ? listOf(names) : words.nothing);
  part("save").disabled = !names.length;
  part("load").disabled = false;
}

function load(entries, rivalsWin) {
  const { added, rivals, unreadable } = compare(entries);
  const loaded = rivalsWin ? [...added, ...rivals] : added;
  let takeBack;
  try {
    takeBack = store(loaded);
  } catch {
    return notice.fault(words.full);
  }
  const undo = offer(words.undo, () => {
    takeBack();
    draw();
    notice.say(words.unchanged);
  });
  const said = loaded.length ? [words.loaded, listOf(loaded.map(([name]) => name))] : [`${words.unchanged} `];
  if (unreadable.length) said.push(words.skipped, listOf(unreadable));
  notice.say(...said, loaded.length ? buttons(undo) : "");
  draw();
}

async function open(file) {
  let entries;
  try {
    entries = await readFile(file);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    const values = { "{file}": file.name, "{size}": MOST_MEGABYTES };
    return notice.fault(`${words[error.message].replace(/{\w+}/g, (name) => values[name])} ${words.unchanged}`);
  }
  const { added, rivals, unreadable } = compare(entries);
  if (![added, rivals, unreadable].flat().length) return notice.say(words.same);
  if (!rivals.length) return load(entries, false);
  const ways = [
    offer(words.mine, () => load(entries, false)),
    offer(words.theirs, () => load(entries, true)),
    offer(words.cancel, () => notice.say(words.unchanged)),
  ];
  notice.say(words.rivals, listOf(rivals.map(([name]) => name)), buttons(...ways));
}

function showPromise(isKept) {
  part("promise").textContent = isKept ? words.promised : words.unpromised;
}

part("save").addEventListener("click", (click) => {
  shieldTap(click);
  const name = `arkham-rules-${new Date().toLocaleDateString("sv")}.json`; // Swedish dates are year-month-day.
  saveFile(name, "application/json", writeFile(readDevice()));
  notice.say(words.saved.replace("{file}", name));
  askToPersist().then(showPromise);
});
part("load").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  if (chooser.files.length) await open(chooser.files[0]);
  chooser.value = ""; // So that the same file can be chosen again.
});
for (const event of ["storage", "pageshow"]) addEventListener(event, draw);
draw();
showPromise(await navigator.storage?.persisted?.().catch(() => false));

// All that the site keeps on this device, as texts by name, and what a file's entries would do to it.
import { askToPersist, FORMAT, isObject, PREFIX } from "../storage.js";

/** It throws if storage is blocked. */
export function readDevice() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(keys.sort().map((key) => [key.slice(PREFIX.length), localStorage.getItem(key)]));
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function isReadable(name, text) {
  if (["ruleset", "language"].includes(name)) return /^[\w-]{1,20}$/.test(text);
  const data = parsed(text);
  if (data?.format !== FORMAT) return false;
  if (name === "table") return isObject(data.facts);
  if (name.startsWith("course.")) return Array.isArray(data.solved);
  if (name.startsWith("playground.")) return typeof data.text === "string";
  return isObject(data.state?.values) && Array.isArray(data.state.answers);
}

function bothCourses(...texts) {
  return JSON.stringify({ format: FORMAT, solved: [...new Set(texts.flatMap((each) => parsed(each).solved))] });
}

/** `added` entries lose nothing, `rivals` differ from the device's own, and `unreadable` names are left out. */
export function compare(entries) {
  const device = new Map(Object.entries(readDevice()));
  const [added, rivals, unreadable] = [[], [], []];
  for (const [name, text] of Object.entries(entries)) {
    const own = device.get(name);
    if (own === text) continue;
    if (!isReadable(name, text)) unreadable.push(name);
    else if (own === undefined) added.push([name, text]);
    else if (!name.startsWith("course.") || !isReadable(name, own)) rivals.push([name, text]);
    else if (bothCourses(own, text) !== own) added.push([name, bothCourses(own, text)]);
  }
  return { added, rivals, unreadable };
}

/** Stores every [name, text], or else none and throws. It returns a function that takes them back. */
export function store(entries) {
  const done = [];
  function takeBack() {
    // Last first, so that there is always room. What has been saved since stays.
    for (const [key, before, after] of done.reverse().splice(0)) {
      if (localStorage.getItem(key) !== after) continue;
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
  }
  try {
    for (const [name, text] of entries) {
      const before = localStorage.getItem(PREFIX + name);
      localStorage.setItem(PREFIX + name, text);
      done.push([PREFIX + name, before, text]);
    }
  } catch (error) {
    takeBack();
    throw error;
  }
  askToPersist();
  return takeBack;
}

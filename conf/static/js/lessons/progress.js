// One course's progress on this device: { format: 1, solved: [the ids of predictions] }.
import { keepVisit, visit } from "../live/visit.js";
import { Stored } from "../storage.js";

export function progressOf(course) {
  const stored = new Stored(`course.${course}`, (data) => Array.isArray(data.solved));

  /** `fault` is "blocked" or "unreadable". What cannot be read is never overwritten. */
  function read() {
    const { data, fault } = stored.read();
    return { solved: data?.solved ?? [], fault, erased: stored.key in visit.undo };
  }

  /** If storage is full, the lesson goes on. */
  function solve(...ids) {
    const { solved } = read();
    return ids.every((id) => solved.includes(id)) || stored.write({ solved: [...new Set([...solved, ...ids])] });
  }

  function forget() {
    const erased = (visit.undo[stored.key] ??= { solved: [] });
    const { text, data } = stored.read();
    if (data) erased.solved.push(...data.solved);
    else erased.unreadable = text;
    stored.replace(null);
    keepVisit();
  }

  /** What was solved since then stays solved. */
  function bringBack() {
    const { solved, unreadable } = visit.undo[stored.key];
    const isBack = unreadable && stored.read().text === null ? stored.replace(unreadable) : solve(...solved);
    if (isBack) delete visit.undo[stored.key];
    keepVisit();
  }

  return { read, solve, forget, bringBack };
}

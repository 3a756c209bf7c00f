// The facts of the reader's table, which every tool shares. They are opaque here, except for the ruleset.
import { isObject, Stored } from "../storage.js";

export const table = new Stored("table", (data) => isObject(data.facts));
const ruleset = new Stored("ruleset");
let unsaved = {}; // What the device would not take holds for this page.

export const readRuleset = () => document.documentElement.dataset.chosenRuleset ?? ruleset.read().text;

export function readFacts() {
  const facts = Object.entries({ ...table.read().data?.facts, ...unsaved });
  return Object.fromEntries(facts.filter(([, value]) => value !== null));
}

/** Those of these entries that would change something, each as [name, before, after]. */
export function differences(entries) {
  const now = { ...readFacts(), ruleset: readRuleset() };
  return Object.entries(entries ?? {})
    .map(([name, after]) => [name, now[name] ?? null, after])
    .filter(([, before, after]) => JSON.stringify(before) !== JSON.stringify(after));
}

/** Merges entries, of which `null` removes one, and tells the page. `element` is the tool that changed them. */
export function changeFacts(entries, element) {
  const changed = Object.fromEntries(differences(entries).map(([name, , after]) => [name, after]));
  const { ruleset: chosen, ...facts } = changed;
  unsaved = { ...unsaved, ...facts };
  if (Object.keys(unsaved).length && table.write({ facts: readFacts() })) unsaved = {};
  if (chosen) {
    ruleset.replace(chosen);
    dispatchEvent(new CustomEvent("rulesetchange", { detail: chosen }));
  } else if (Object.keys(facts).length) element.dispatchEvent(new Event("factschange", { bubbles: true }));
}

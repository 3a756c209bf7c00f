// Finds the entries for a query. Pagefind scores each word; it would need all of a question's
// words to match, so we add the scores up here.
import { Dictionary, alike, fold } from "./query.js";

const FOLDER = new URL("../../../search/", import.meta.url);
const RANKING = { termSimilarity: 6, pageLength: 0.45, termSaturation: 1.6, termFrequency: 1 };

export async function loadEngine() {
  const [pagefind, data] = await Promise.all([
    import(new URL("pagefind.js", FOLDER)),
    fetch(new URL("data.json", FOLDER)).then((response) => response.json()),
  ]);
  await pagefind.options({ basePath: FOLDER.pathname, noWorker: true, ranking: RANKING });
  const everything = await pagefind.search(null, { sort: { number: "asc" } });
  if (everything.results.length !== data.entries.length) throw Error("The index is incomplete.");
  return new Engine(pagefind, data, everything.results);
}

class Engine {
  constructor(pagefind, data, results) {
    this.pagefind = pagefind;
    this.data = data;
    this.dictionary = new Dictionary(data);
    this.scores = new Map();
    this.entries = new Map(
      data.entries.map(([url, game, title, answer, badges, byRuleset], number) => [
        results[number].id,
        { url, game, title, answer, badges, byRuleset, words: this.dictionary.content(title) },
      ]),
    );
  }

  async lookUp(words) {
    const phrase = words.join(" ");
    if (!this.scores.has(phrase)) {
      const { results } = await this.pagefind.search(phrase);
      this.scores.set(phrase, new Map(results.map(({ id, score }) => [id, score])));
    }
    return this.scores.get(phrase);
  }

  /** Each entry's best score for any way of looking for one term. */
  async score({ ways }) {
    const best = new Map();
    for (const { words, worth } of ways) {
      for (const [id, score] of await this.lookUp(words)) {
        best.set(id, Math.max(best.get(id) ?? 0, score * worth));
      }
    }
    return best;
  }

  /** The entries of both games, best first, and the words that were corrected. */
  async search(text) {
    const terms = this.dictionary.read(text);
    const totals = new Map();
    let asked = 0;
    for (const term of terms) {
      const scores = await this.score(term);
      const rarity = scores.size && Math.log(1 + this.entries.size / scores.size);
      asked += rarity;
      for (const [id, score] of scores) {
        const [sum, matched] = totals.get(id) ?? [0, 0];
        totals.set(id, [sum + score, matched + rarity]);
      }
    }
    const sought = terms.flatMap(({ ways }) => ways.flatMap(({ words }) => words.map(fold)));
    const ranked = [...totals].map(([id, [sum, matched]]) => {
      const entry = this.entries.get(id);
      const inTitle = entry.words.filter((word) => sought.some((each) => alike(each, word)));
      const titleShare = inTitle.length / (entry.words.length || 1);
      return { entry, score: sum * (matched / asked) ** 0.5 * (1 + 0.6 * titleShare) };
    });
    ranked.sort((a, b) => b.score - a.score);
    return {
      found: ranked.map(({ entry }) => entry),
      corrected: terms.filter(({ typed, word }) => !alike(typed, word)).map(({ word }) => word),
    };
  }
}

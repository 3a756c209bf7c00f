// Finds the entries for a query. Pagefind scores each word; it would need all of a question's
// words to match, so we add the scores up here.
import { Dictionary } from "./query.js";

const FOLDER = new URL("../../../search/", import.meta.url);
const RANKING = { termSimilarity: 6, pageLength: 0.25, termSaturation: 1.6, termFrequency: 1 };
const WEIGHT = {
  coverage: 0.6, // The power of the share of the question that an entry matches.
  title: 0.8, // The bonus for a title that is made of the question's words.
  ruling: 0.75, // A ruling is narrower than a rule, so it is less often what was meant.
};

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

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** How much of an entry's title is made of the phrases looked for. */
function shareOfTitle({ game, titleWords }, phrases) {
  const said = phrases
    .filter((phrase) => !phrase.game || phrase.game === game)
    .filter(({ words }) => words.every((forms) => titleWords.some((word) => forms.has(word))))
    .flatMap(({ words }) => words);
  const titled = titleWords.filter((word) => said.some((forms) => forms.has(word)));
  return titled.length / (titleWords.length || 1);
}

class Engine {
  constructor(pagefind, data, results) {
    this.pagefind = pagefind;
    this.data = data;
    this.dictionary = new Dictionary(data);
    this.scores = new Map();
    this.entries = new Map(data.entries.map((entry, number) => [results[number].id, entry]));
    for (const entry of data.entries) {
      entry.titleWords = this.dictionary.content(entry.title.replace(/\(.*?\)/g, ""));
    }
  }

  async lookUp(query) {
    if (!this.scores.has(query)) {
      const { results } = await this.pagefind.search(query.replace(/\S+/g, `$&${this.data.wordEnd}`));
      this.scores.set(query, results.map(({ id, score }) => [this.entries.get(id), score]));
    }
    return this.scores.get(query);
  }

  /** For one term: each entry's best score by any way, how rare it is, and the words that say it. */
  async match({ ways, weight }) {
    const rarity = (count) => count && Math.log(1 + this.entries.size / count);
    const scores = new Map();
    const holders = new Set(); // The entries that hold any form of the typed word.
    for (const { query } of ways.filter(({ isForm }) => isForm)) {
      for (const [entry] of await this.lookUp(query)) holders.add(entry);
    }
    for (const { query, worth, game } of ways) {
      const found = await this.lookUp(query);
      // A rare form or synonym must not outscore the common word that it stands for.
      const common = Math.max(holders.size, scores.size, found.length);
      const scale = rarity(common) / rarity(found.length);
      for (const [entry, score] of found) {
        if (game && game !== entry.game) continue;
        scores.set(entry, Math.max(scores.get(entry) ?? 0, score * worth * scale * weight));
      }
    }
    const phrases = ways.map(({ phrase, game }) => ({
      game,
      words: phrase.map((word) => new Set(this.dictionary.formsOf(word))),
    }));
    return { scores, phrases, rarity: rarity(scores.size) * weight };
  }

  /** The entries of both games, best first, and the words that were corrected. */
  async search(text) {
    const terms = this.dictionary.read(text);
    const matches = [];
    for (const term of terms) matches.push(await this.match(term));
    const rarityOf = (some) => sum(some.map(({ rarity }) => rarity));
    const phrases = matches.flatMap((match) => match.phrases);
    const ranked = [...new Set(matches.flatMap(({ scores }) => [...scores.keys()]))].map((entry) => {
      const matched = matches.filter(({ scores }) => scores.has(entry));
      const score =
        sum(matched.map(({ scores }) => scores.get(entry))) *
        (rarityOf(matched) / rarityOf(matches)) ** WEIGHT.coverage *
        (1 + WEIGHT.title * shareOfTitle(entry, phrases)) *
        (entry.url.includes("#ruling-") ? WEIGHT.ruling : 1);
      return { entry, score };
    });
    return {
      found: ranked.sort((a, b) => b.score - a.score).map(({ entry }) => entry),
      corrected: terms.map(({ correction }) => correction).filter(Boolean),
    };
  }
}

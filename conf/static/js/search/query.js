// Turns what a reader typed into words that the index holds.

const LONGEST_QUERY = 24; // In words.
const GUESS = 0.8; // What a corrected or translated word is worth beside one typed right.

/** As the build splits the text that it indexes. */
export function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFC").replaceAll("œ", "oe");
  return plain.replaceAll("ş", "ș").replaceAll("ţ", "ț").match(/[\p{L}\p{N}]+/gu) ?? [];
}

export const fold = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");

/** Edits between two words. Swapping two neighbours is one edit. */
function distance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const above = rows[i - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

const within = (edits, a, b) => Math.abs(a.length - b.length) <= edits && distance(a, b) <= edits;

/** Whether two folded words look like forms of one: "clue" and "clues", "poarta" and "poartă". */
export function alike(a, b) {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  const [shorter, longer] = [a.length, b.length].sort((x, y) => x - y);
  if (shared === shorter && shorter === 3) return /^s?$/.test((a + b).slice(6).slice(-1)) && longer < 5;
  return a === b || (shared >= 4 && shorter - shared <= (shared > 4 ? 2 : 1) && longer - shared <= 3);
}

export class Dictionary {
  constructor({ vocabulary, filler, same }) {
    this.filler = new Set(filler.map(fold));
    this.forms = new Map(); // From a folded word to its spellings. The commonest come first.
    for (const word of vocabulary.split(" ")) {
      const key = fold(word);
      this.forms.set(key, [...(this.forms.get(key) ?? []), word]);
    }
    this.known = [...this.forms.keys()].filter((word) => !this.filler.has(word));
    this.groups = same.map((group) => group.map((phrase) => this.content(phrase)));
    this.groups = this.groups.map((group) => group.filter((phrase) => phrase.length));
    this.groupWords = [...new Set(this.groups.flat(2))];
  }

  /** The folded words of a text, without its filler. */
  content(text) {
    return wordsOf(text).map(fold).filter((word) => !this.filler.has(word));
  }

  /** For each word that matters: what was typed, and each way to look for it, with its worth. */
  read(text) {
    const typed = [...new Set(this.content(text))].slice(0, LONGEST_QUERY);
    const unfinished = /[\p{L}\p{N}]$/u.test(text) ? typed.at(-1) : null;
    const terms = typed.map((word) => this.spell(word, word === unfinished));
    for (const group of this.groups) {
      for (const phrase of group) {
        const start = terms.findIndex((_, at) =>
          phrase.every((word, offset) => terms[at + offset] && alike(terms[at + offset].word, word)),
        );
        if (start < 0) continue;
        for (const other of group.filter((each) => each !== phrase)) {
          const words = other.map((word) => this.spellings(word)[0]);
          if (!words.every(Boolean)) continue;
          for (const term of terms.slice(start, start + phrase.length)) {
            term.ways.push({ words, worth: GUESS / Math.max(phrase.length, words.length ** 0.5) });
          }
        }
      }
    }
    return terms;
  }

  spellings(word) {
    const key = this.forms.has(word) ? word : this.known.find((each) => alike(each, word));
    return this.forms.get(key) ?? [];
  }

  spell(typed, unfinished) {
    const term = (word, spellings, worth) => ({
      typed,
      word,
      ways: spellings.slice(0, 3).map((spelling) => ({ words: [spelling], worth })),
    });
    if (this.forms.has(typed)) return term(typed, this.forms.get(typed), 1);
    if (this.groupWords.includes(typed)) return term(typed, this.spellings(typed), GUESS);
    const longer = this.known.filter((each) => each.startsWith(typed));
    if (unfinished && longer.length) return term(typed, longer.flatMap((each) => this.forms.get(each)), GUESS);
    const near = (each) => typed.length > 3 && within(1, each, typed);
    const guesses = [...this.known.filter(near), ...this.known.filter((each) => alike(each, typed))];
    const slang = this.groupWords.find((each) => alike(each, typed) || near(each));
    return term(guesses[0] ?? slang ?? typed, guesses.flatMap((each) => this.forms.get(each)), GUESS);
  }

  /** Words of the index that are a little further from what was typed. */
  near(text, most = 5) {
    const scored = this.content(text).slice(0, 4).flatMap((typed) =>
      this.known
        .filter((word) => word.length > 3 && Math.abs(word.length - typed.length) < 4)
        .map((word) => [distance(word, typed) / Math.max(word.length, typed.length), word]),
    );
    const nearest = scored.sort((a, b) => a[0] - b[0]).map(([, word]) => this.forms.get(word)[0]);
    return [...new Set(nearest)].slice(0, most);
  }
}

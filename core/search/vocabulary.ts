import { distance } from 'fastest-levenshtein';
import SearchableMap from 'minisearch/SearchableMap';
import { FILLERS, fold, PARTICLES, splitWords, stem } from './words.ts';

/** What the index stores for every form of one word. */
export interface Term {
  stem: string;
  particle: boolean;
  /** How many entries use it. */
  entries: number;
  /** How often the entry that is being indexed has used it so far. */
  tally: number;
  /** The ids of the entries whose running text has it. One that dwells on it is there twice. */
  inText: number[];
}

/** The longest word that is stemmed or corrected. Anything longer is not language. */
const MAX_WORD = 40;

/** Every word met so far. Prefixes and typos are matched against words as they are written, not against stems. */
export class Vocabulary {
  /** Null for a filler. Most of a text's words have been seen before, and cost one look-up here. */
  private readonly asWritten = new Map<string, Term | null>();
  private readonly byStem = new Map<string, Term>();
  private readonly spellings = new SearchableMap<Term>();

  /** The terms of a text, in order. New words are learnt. */
  read(text: string): Term[] {
    const terms: Term[] = [];
    for (const word of splitWords(text)) {
      const known = this.asWritten.get(word);
      const term = known === undefined ? this.learn(word) : known;
      if (term) terms.push(term);
    }
    return terms;
  }

  /** The term of a folded word, if any form of it has been met. */
  find(word: string): Term | undefined {
    return this.byStem.get(stem(word.slice(0, MAX_WORD)));
  }

  completions(prefix: string): Term[] {
    return [...new Set(this.spellings.atPrefix(prefix).values())];
  }

  /** The terms of the words that are a typo away from this one, with how many slips each needs. */
  corrections(word: string): Map<Term, number> {
    const found = new Map<Term, number>();
    if (word.length < 3 || word.length > MAX_WORD) return found;
    const allowed = word.length < 7 ? 1 : 2;
    // People seldom miss the first letter, and it is all that parts many real words: boss, toss, loss.
    const candidates = [...this.spellings.fuzzyGet(word, allowed)].map(([spelling, [term]]) => ({ spelling, term }));
    for (const spelling of swaps(word)) {
      const term = this.spellings.get(spelling);
      if (term) found.set(term, 1);
    }
    for (const { spelling, term } of candidates) {
      const slips = distance(word, spelling) + (spelling[0] === word[0] ? 0 : 1);
      if (slips <= (word.length < 5 ? 1 : 2)) found.set(term, Math.min(slips, found.get(term) ?? slips));
    }
    return found;
  }

  private learn(written: string): Term | null {
    const word = fold(written).slice(0, MAX_WORD);
    const term = FILLERS.has(word) ? null : (this.spellings.get(word) ?? this.addSpelling(word));
    this.asWritten.set(written, term);
    return term;
  }

  private addSpelling(word: string): Term {
    const root = stem(word);
    const term = this.byStem.get(root) ?? {
      stem: root,
      particle: PARTICLE_STEMS.has(root),
      entries: 0,
      tally: 0,
      inText: [],
    };
    this.byStem.set(root, term);
    this.spellings.set(word, term);
    return term;
  }
}

const PARTICLE_STEMS = new Set([...PARTICLES].map(stem));

/** The word with each pair of neighbouring letters swapped. */
function swaps(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
  );
}

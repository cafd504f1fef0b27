import type { SearchIndex } from './search-index.ts';
import type { Term } from './vocabulary.ts';
import { FILLERS, fold, splitWords } from './words.ts';

/** One way to understand some of a query's words. */
export interface Reading {
  /** The positions of the words that it accounts for. */
  words: number[];
  /** An entry needs all of these. */
  terms: Term[];
  /** How far to trust it, beside 1 for the very word. */
  weight: number;
  /** How many entries it could mean. The fewer, the more it tells. */
  spread: number;
}

export interface Query {
  /** Folded, without fillers. */
  words: string[];
  /** How much each word counts. */
  emphasis: number[];
  readings: Reading[];
  /** The ids of the systems that it names. */
  systems: Set<string>;
  /** Whether it names nothing else, and so asks for all of their entries. */
  onlySystems: boolean;
}

/** Longer than any question. What follows is ignored. */
const MAX_WORDS = 24;
/** A short prefix has thousands of completions. Only the most used are tried. */
const MAX_GUESSES = 12;
/** How many other words may stand inside a phrase: "knock the big ogre down". */
const MAX_GAP = 2;

const WEIGHTS = { joined: 1, split: 0.9, completed: 0.8, extended: 0.35, corrected: 0.8, gap: 0.85 };

/** In "convince the guard", the guard is scenery, though Guard is a title. */
const EMPHASIS = { scenery: 0.6, systemName: 0.2 };

export function readQuery(index: SearchIndex, text: string): Query {
  const typed = splitWords(text.replace(/(?<=\d)(?=(?:ft|m|hp)\b)/gi, ' '))
    .slice(0, MAX_WORDS)
    .map(fold);
  const words = typed.filter((word) => !FILLERS.has(word));
  const unfinished = !/[\s?.!]$/.test(text) && typed.at(-1) === words.at(-1);
  const literal = [
    ...words.flatMap((word, at) => readWord(index, word, at, unfinished && at === words.length - 1)),
    ...readJoined(index, typed),
  ];
  const readings = [...literal, ...paraphrase(index, literal)];
  const { systems, names } = namedSystems(index, words);
  const emphasis = typed.flatMap((word, at) => {
    if (FILLERS.has(word)) return [];
    if (names.has(word)) return EMPHASIS.systemName;
    return at > 1 && /^(?:an?|the|that|this)$/.test(typed[at - 1] ?? '') ? EMPHASIS.scenery : 1;
  });
  return {
    words,
    emphasis,
    systems,
    onlySystems: words.every((word) => names.has(word)),
    readings: readings.filter(({ terms }) => terms.every((term) => term.entries > 0)),
  };
}

/** The systems that are named in full, or by a word that entries hardly use: "hide homebrew". */
function namedSystems(index: SearchIndex, words: string[]) {
  const typed = new Map(words.map((word) => [index.vocabulary.find(word), word]));
  const systems = new Set<string>();
  const names = new Set<string | undefined>();
  for (const { id, name } of index.systems.values()) {
    const terms = index.vocabulary.read(name).filter((term) => !term.particle);
    const held = terms.filter((term) => typed.has(term));
    if (held.length === 0 || (held.length < terms.length && held.every((term) => term.entries > 1))) continue;
    systems.add(id);
    for (const term of held) names.add(typed.get(term));
  }
  return { systems, names };
}

const entriesWith = (terms: Term[]) => Math.min(...terms.map((term) => term.entries));

function reading(words: number[], terms: Term[], weight: number): Reading {
  return { words, terms, weight, spread: entriesWith(terms) };
}

/** The term of a word that an entry or the thesaurus uses. */
function meaningful(index: SearchIndex, word: string): Term | undefined {
  const term = index.vocabulary.find(word);
  return term && isMeaningful(index, term) ? term : undefined;
}

function isMeaningful(index: SearchIndex, term: Term): boolean {
  return term.entries > 0 || term.particle || index.paraphrases.has(term);
}

function readWord(index: SearchIndex, word: string, at: number, unfinished: boolean): Reading[] {
  const { vocabulary } = index;
  const exact = meaningful(index, word);
  /** Guesses share one spread, or the rarest would always win. */
  const guesses = (terms: Term[], weight: number) => {
    const likeliest = terms
      .filter((term) => term !== exact && isMeaningful(index, term))
      .sort((a, b) => b.entries - a.entries)
      .slice(0, MAX_GUESSES);
    const spread = Math.max(exact?.entries ?? 0, likeliest[0]?.entries ?? 0);
    return likeliest.map((term) => ({ words: [at], terms: [term], weight, spread }));
  };

  if (exact) {
    const longer = unfinished && word.length > 2 && !exact.particle ? vocabulary.completions(word) : [];
    return [reading([at], [exact], 1), ...guesses(longer, WEIGHTS.extended)];
  }
  const completed = word.length > (unfinished ? 1 : 2) ? guesses(vocabulary.completions(word), WEIGHTS.completed) : [];
  const corrections = /\d/.test(word) ? [] : [...vocabulary.corrections(word)];
  const corrected = [1, 2].flatMap((slips) =>
    guesses(
      corrections.filter(([, needed]) => needed === slips).map(([term]) => term),
      WEIGHTS.corrected / slips / (completed.length > 0 ? 2 : 1),
    ),
  );
  return [...completed, ...corrected, ...readSplit(index, word, at)];
}

/** "takecover" as "take cover". */
function readSplit(index: SearchIndex, word: string, at: number): Reading[] {
  const readings: Reading[] = [];
  for (let cut = 2; cut < Math.min(word.length, 16); cut++) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    const terms = halves.flatMap((half) => {
      const term = meaningful(index, half);
      return term && (half.length > 2 || half === 'up') ? term : [];
    });
    if (terms.length === 2) readings.push(reading([at], terms, WEIGHTS.split));
  }
  return readings;
}

/** "over watch" as "overwatch". */
function readJoined(index: SearchIndex, typed: string[]): Reading[] {
  let position = 0;
  const positions = typed.map((word) => (FILLERS.has(word) ? [] : [position++]));
  return typed.slice(1).flatMap((second, at) => {
    const words = positions.slice(at, at + 2).flat();
    const term = words.length === 2 ? meaningful(index, typed[at] + second) : undefined;
    return term ? reading(words, [term], WEIGHTS.joined) : [];
  });
}

/** What the thesaurus makes of the words, typos and all. */
function paraphrase(index: SearchIndex, literal: Reading[]): Reading[] {
  const trusted = literal.filter(({ weight }) => weight > 0.5);
  return trusted.flatMap((first) =>
    (index.paraphrases.get(first.terms[0] as Term) ?? []).flatMap(({ said, meant, weight }) => {
      const found = findPhrase(said, first, trusted);
      if (!found) return [];
      // A common word does not become telling by having a rare synonym.
      const spread = Math.max(entriesWith(meant), said.length === 1 ? first.spread : 0);
      return { words: found.words, terms: meant, weight: weight * found.weight, spread };
    }),
  );
}

/** Follows a phrase through the query, from the reading that starts it. */
function findPhrase(
  phrase: Term[],
  first: Reading,
  readings: Reading[],
): Pick<Reading, 'words' | 'weight'> | undefined {
  if (!first.terms.every((term, at) => phrase[at] === term)) return undefined;
  const rest = phrase.slice(first.terms.length);
  if (rest.length === 0) return first;
  for (const next of readings) {
    const gap = Math.min(...next.words) - Math.max(...first.words) - 1;
    const found = gap >= 0 && gap <= MAX_GAP ? findPhrase(rest, next, readings) : undefined;
    if (found)
      return { words: [...first.words, ...found.words], weight: first.weight * found.weight * WEIGHTS.gap ** gap };
  }
  return undefined;
}

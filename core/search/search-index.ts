import MiniSearch from 'minisearch';
import { type Entry, entryText } from '../library/entry.ts';
import type { Library } from '../library/library.ts';
import { costLabel, type System } from '../library/system.ts';
import { optionNames } from './parts.ts';
import { type Paraphrase, paraphrases, type Thesaurus } from './thesaurus.ts';
import { type Term, Vocabulary } from './vocabulary.ts';
import { nameKey } from './words.ts';

/** How much a word counts in each place. */
export const FIELD_WEIGHTS = { title: 2.6, aliases: 2.2, options: 2.1, keywords: 1.8, labels: 1.2, text: 0.7 };
export type FieldName = keyof typeof FIELD_WEIGHTS;
const FIELDS = Object.keys(FIELD_WEIGHTS) as FieldName[];
const NAME_FIELDS = FIELDS.filter((field) => field !== 'text');

/** An entry as the index holds it. */
export interface Indexed {
  /** Small and dense, so that a query can keep its scores in plain arrays. */
  id: number;
  entry: Entry;
  titleKey: string;
  costLabel: string;
  options: string[];
}

/** An entry that uses a term, and how prominently. */
export interface Use {
  id: number;
  strength: number;
}

/** A step takes a few milliseconds. */
const ENTRIES_A_STEP = 50;
/** Enough for the terms of the last few queries, which the next keystroke will ask for again. */
const REMEMBERED_TERMS = 200;

const splitStems = (stems: string) => stems.split(' ');

export class SearchIndex {
  readonly vocabulary = new Vocabulary();
  readonly paraphrases: Map<Term, Paraphrase[]>;
  systems = new Map<string, System>();
  /** In the library's reading order. */
  all: Indexed[] = [];
  /** By id, with gaps where entries have gone. */
  readonly byId: (Indexed | undefined)[] = [];

  private readonly byEntry = new Map<Entry, Indexed>();
  private readonly freeIds: number[] = [];
  private readonly recentUses = new Map<string, Use[]>();
  private readonly engine = new MiniSearch({ fields: FIELDS, tokenize: splitStems, processTerm: (stem) => stem });

  constructor(thesaurus: Thesaurus) {
    this.paraphrases = paraphrases(thesaurus, this.vocabulary);
  }

  update(library: Library): this {
    for (const _ of this.updateInSteps(library));
    return this;
  }

  /** Indexes only the entries that are new. It can be searched between steps, and abandoned for a newer library. */
  *updateInSteps(library: Library): Generator<{ done: number; total: number }, void> {
    const total = library.entries.size;
    let changes = 0;
    this.systems = library.systems;
    for (const indexed of this.byEntry.values()) {
      const { entry } = indexed;
      if (library.entries.get(entry.id) === entry && indexed.costLabel === this.costOf(entry)) continue;
      this.remove(indexed);
      if (++changes % ENTRIES_A_STEP === 0) yield { done: 0, total };
    }
    this.all = [];
    for (const entry of library.entries.values()) {
      const known = this.byEntry.get(entry);
      this.all.push(known ?? this.add(entry));
      if (!known && ++changes % ENTRIES_A_STEP === 0) yield { done: this.all.length, total };
    }
  }

  /** The entries that use a term. Leaving out their running text makes a common word cheap. */
  uses(term: Term, where: 'anywhere' | 'names'): Use[] {
    const key = `${where} ${term.stem}`;
    const uses = this.recentUses.get(key) ?? this.lookUp(term, where === 'names' ? NAME_FIELDS : FIELDS);
    if (this.recentUses.size > REMEMBERED_TERMS) this.recentUses.clear();
    this.recentUses.set(key, uses);
    return uses;
  }

  /** The best place decides the strength. BM25, which knows of repetition and length, orders those that tie. */
  private lookUp({ stem }: Term, fields: FieldName[]): Use[] {
    const results = this.engine.search(stem, { fields });
    const best = results[0]?.score ?? 1;
    return results.map(({ id, score, match }) => ({
      id,
      strength: FIELD_WEIGHTS[match[stem]?.[0] as FieldName] + (0.5 * score) / best,
    }));
  }

  private costOf(entry: Entry): string {
    const system = this.systems.get(entry.system);
    return system ? costLabel(system, entry.cost) : '';
  }

  private add(entry: Entry): Indexed {
    const sides = this.systems.get(entry.system)?.sides.map((side) => side.name) ?? [];
    const indexed = {
      id: this.freeIds.pop() ?? this.byId.length,
      entry,
      titleKey: nameKey(entry.title),
      costLabel: this.costOf(entry),
      options: optionNames(entry, sides),
    };
    this.engine.add(this.document(indexed, 1));
    this.byId[indexed.id] = indexed;
    this.byEntry.set(entry, indexed);
    return indexed;
  }

  private remove(indexed: Indexed): void {
    this.engine.remove(this.document(indexed, -1));
    this.byId[indexed.id] = undefined;
    this.byEntry.delete(indexed.entry);
    this.freeIds.push(indexed.id);
  }

  /** The stems of each field. Their terms are counted in or out on the way. */
  private document({ id, entry, costLabel, options }: Indexed, change: 1 | -1) {
    const used = new Set<Term>();
    const stems = (text: string, withParticles = true) => {
      const terms = this.vocabulary.read(text).filter((term) => withParticles || !term.particle);
      for (const term of terms) used.add(term);
      return terms.map((term) => term.stem).join(' ') || undefined;
    };
    const document = {
      id,
      title: stems(entry.title),
      aliases: stems(entry.aliases.join(' ')),
      options: stems(options.join(' ')),
      keywords: stems(entry.keywords.join(' ')),
      labels: stems([costLabel, ...entry.tags].join(' ')),
      text: stems(`${entry.summary ?? ''} ${entryText(entry)}`, false),
    };
    for (const term of used) term.entries += change;
    if (this.recentUses.size > 0) this.recentUses.clear();
    return document;
  }
}

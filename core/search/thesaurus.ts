import { z } from 'zod';
import type { Term, Vocabulary } from './vocabulary.ts';

const phrases = (list: string) => list.split(',').map((phrase) => phrase.trim());

/** content/thesaurus.yaml. */
export const thesaurusSchema = z.strictObject({
  /** Lists of phrases that stand for each other. */
  same: z.array(z.string()).default([]),
  /** The words that rules use, each with the ways that players say it. */
  said: z.record(z.string(), z.string()).default({}),
});

export type Thesaurus = z.infer<typeof thesaurusSchema>;

export interface Paraphrase {
  said: Term[];
  meant: Term[];
  /** How far to trust it, beside 1 for the very words. */
  weight: number;
}

const SAME = 0.9;
const SAID = 0.8;

/** The thesaurus as paraphrases, by the first term that is said. Every term that it knows is a key. */
export function paraphrases(thesaurus: Thesaurus, vocabulary: Vocabulary): Map<Term, Paraphrase[]> {
  const byFirst = new Map<Term, Paraphrase[]>();
  const read = (list: string) => phrases(list).map((phrase) => vocabulary.read(phrase));
  const add = (sayings: Term[][], meanings: Term[][], weight: number) => {
    for (const said of sayings) {
      const [first] = said;
      if (!first) continue;
      const found = meanings.filter((meant) => meant !== said).map((meant) => ({ said, meant, weight }));
      for (const term of said) byFirst.set(term, byFirst.get(term) ?? []);
      byFirst.set(first, [...(byFirst.get(first) ?? []), ...found]);
    }
  };
  for (const group of thesaurus.same.map(read)) add(group, group, SAME);
  for (const [meant, said] of Object.entries(thesaurus.said)) add(read(said), read(meant), SAID);
  return byFirst;
}

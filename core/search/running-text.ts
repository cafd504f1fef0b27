import type { Term } from './vocabulary.ts';

/** The terms in a text of ordinary length. */
const USUAL_LENGTH = 40;

/**
 * Which entries' text has which terms, as a plain list on each term. Text is only ever asked for a known term, so it
 * needs none of MiniSearch's tree and maps, which take longer to fill than the files take to read.
 */
export class RunningText {
  /** By id. Undefined for an entry that has gone. */
  private readonly lengths: (number | undefined)[] = [];
  private readonly unswept = new Set<Term>();

  add(id: number, terms: Term[]): void {
    this.lengths[id] = terms.length;
    for (const term of terms) term.inText.push(id);
  }

  /** The id must not be used again before `sweep`, which cleans each list once however many entries went. */
  remove(id: number, terms: Term[]): void {
    this.lengths[id] = undefined;
    for (const term of terms) this.unswept.add(term);
  }

  sweep(): void {
    for (const term of this.unswept) term.inText = term.inText.filter((id) => this.lengths[id] !== undefined);
    this.unswept.clear();
  }

  /** From 0 to 1 by id: more where the term is repeated, and where the text is short. */
  prominence({ inText }: Term): Map<number, number> {
    const shares = new Map<number, number>();
    inText.forEach((id, at) => {
      const length = this.lengths[id];
      const uses = inText[at - 1] === id ? 2 : 1;
      if (length !== undefined) shares.set(id, uses / (uses + 0.5 + (0.5 * length) / USUAL_LENGTH));
    });
    return shares;
  }
}

/** Levels of lists, quotations, HTML or data inside each other. Real text stays under ten. */
export const MAX_NESTING = 50;

/** Cells past this many in a row are joined to the last one. A class table has about fifteen. */
export const MAX_COLUMNS = 64;

/** Thrown to give up on text that is nested past the limit. */
export class TooDeep extends Error {
  constructor(readonly line?: number) {
    super(`This is nested more than ${MAX_NESTING} levels deep.`);
  }
}

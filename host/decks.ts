export const DECK_EXTENSION = 'ruledeck';

/** A deck holds the text of its cards; ten thousand take about 10 MB. */
const LARGEST_DECK_MB = 256;

export const isDeckName = (name: string) => name.toLowerCase().endsWith(`.${DECK_EXTENSION}`);
export const withDeckExtension = (name: string) => (isDeckName(name) ? name : `${name}.${DECK_EXTENSION}`);

export function checkDeckSize(name: string, bytes: number): void {
  if (bytes > LARGEST_DECK_MB * 2 ** 20)
    throw new Error(`${name} is too large: a deck's limit is ${LARGEST_DECK_MB} MB.`);
}

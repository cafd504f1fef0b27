import type { Concepts } from '../../core/search/concepts.ts';
import { builtInConcepts } from '../../host/built-in.ts';

let read: Concepts | undefined;

/** Read on first use, since search does not need them. */
export function concepts(): Concepts {
  read ??= builtInConcepts();
  return read;
}

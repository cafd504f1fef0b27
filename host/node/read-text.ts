import { readFile, stat } from 'node:fs/promises';
import { checkDeckSize } from '../decks.ts';
import { reasonOf } from './reason.ts';

/** Reads a deck or template that the user named. */
export async function readText(path: string): Promise<string> {
  const cannotRead = (error: unknown) => Promise.reject(new Error(`Cannot read ${path}: ${reasonOf(error)}.`));
  checkDeckSize(path, (await stat(path).catch(cannotRead)).size);
  return new TextDecoder().decode(await readFile(path).catch(cannotRead));
}

import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import type { Host } from '../host.ts';
import type { Context, Desktop } from './context.ts';
import { writeWhole } from './write.ts';

/** A deck's title may hold anything; a file's name may not. */
const asFileName = (name: string) => name.replace(/[\p{Cc}\\/:*?"<>|]+/gu, '-').replace(/^\.+(?=.*\.)/, '');

/** Asks where to save, and sees that the file ends as `name` does. */
export async function askWhereToSave(desktop: Desktop, name: string): Promise<string | null> {
  const ending = extname(name);
  let path = await desktop.askToSave(asFileName(name));
  while (path && !path.toLowerCase().endsWith(ending.toLowerCase())) {
    // The dialog has not asked about replacing a file of the longer name.
    path = existsSync(path + ending) ? await desktop.askToSave(path + ending) : path + ending;
  }
  return path;
}

export function nodeDelivery({ desktop, inTurn }: Context): Host['deliver'] {
  return async ({ name, bytes }, action) => {
    if (action === 'save') {
      const path = await askWhereToSave(desktop, name);
      if (path) await inTurn(() => writeWhole(path, bytes));
      return path !== null;
    }
    // The system runs whatever program suits the file, so nothing but a PDF is handed to it.
    if (extname(name) !== '.pdf' || new TextDecoder().decode(bytes.subarray(0, 5)) !== '%PDF-') {
      throw new Error('Only a PDF can be printed.');
    }
    const path = join(await mkdtemp(join(tmpdir(), 'ruledeck-')), asFileName(name));
    await writeWhole(path, bytes);
    await desktop.view(path);
    return true;
  };
}

import { Command } from 'commander';
import { type LibraryOptions, withLibraryOptions } from './options.ts';
import { say, sayJson } from './output.ts';

export function showCommand(): Command {
  const command = new Command('show')
    .summary('show one entry')
    .description('Show the whole of one entry.')
    .argument('<id>', 'its id, such as encounter-mode/feint');
  return withLibraryOptions(command).action(async (id: string, options: LibraryOptions) => {
    const [{ findEntry, openLibrary }, { entryJson, fullText }] = await Promise.all([
      import('./library.ts'),
      import('./entries.ts'),
    ]);
    const library = await openLibrary(options);
    const entry = findEntry(library, id);
    if (options.json) sayJson(entryJson(entry));
    else say(fullText(library, entry));
  });
}

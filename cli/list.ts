import { Command } from 'commander';
import { type LibraryOptions, withLibraryOptions } from './options.ts';
import { say, sayJson } from './output.ts';

export function listCommand(): Command {
  const command = new Command('list')
    .summary('list the entries')
    .description('List the entries of every system, with the ids that other commands take.')
    .option('--system <id>', 'only this system');
  return withLibraryOptions(command).action(async (options: LibraryOptions & { system?: string }) => {
    const [{ findSystem, openLibrary }, { entryJson, listText }] = await Promise.all([
      import('./library.ts'),
      import('./entries.ts'),
    ]);
    const library = await openLibrary(options);
    const system = options.system === undefined ? undefined : findSystem(library, options.system);
    const entries = [...library.entries.values()].filter((entry) => !system || entry.system === system.id);
    if (options.json) sayJson(entries.map(entryJson));
    else say(listText(library, entries));
  });
}

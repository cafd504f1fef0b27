import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { asNote, NOTE_PARAGRAPHS, rules, writeFolder } from './inputs.ts';
import { compare, type Figure, medians, run, scratch } from './measure.ts';

/** A pause longer than this is felt as a hang. */
const FELT_MS = 250;

async function launch(app: string, homeName: string, query = ''): Promise<{ seconds: number; stall: number }> {
  const electron: string = createRequire(resolve('package.json'))('electron');
  const home = join(scratch, homeName);
  // Otherwise the app would reopen where the last run left it, with the answer already showing.
  rmSync(join(home, 'settings.json'), { force: true });
  const flags = [`--query=${query}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  return JSON.parse((await run(electron, ['-r', resolve('bench/probes/window.cjs'), ...flags, app], home)).stdout);
}

export async function benchLaunch(): Promise<Figure[]> {
  // Single launches differ by a fifth, so this takes many rounds.
  const { ours, empty } = await medians(41, {
    ours: () => launch('.', 'launch', 'Withdraw'),
    empty: () => launch('bench/baselines/empty-window', 'empty'),
  });

  const notes = rules(6000, NOTE_PARAGRAPHS);
  writeFolder(join(scratch, 'vault', 'rules'), notes.map(asNote));
  const { vault } = await medians(3, { vault: () => launch('.', 'vault', notes.at(-1)?.title) });
  return [
    compare('Launch until search works, against an empty window', ours.seconds, empty.seconds, 's', 1.5),
    compare(
      `Longest pause while the window loads 6,000 files (${vault.seconds.toFixed(1)} s from launch)`,
      vault.stall,
      FELT_MS,
      'ms',
      1,
    ),
  ];
}

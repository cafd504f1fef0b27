import { join } from 'node:path';
import { asNote, NOTE_PARAGRAPHS, rules, writeFolder } from './inputs.ts';
import { compare, demand, type Figure, medians, node, type Run, ruledeck, scratch } from './measure.ts';

export async function benchLoad(): Promise<Figure[]> {
  const notes = rules(60_000, NOTE_PARAGRAPHS);
  const [small, large] = [join(scratch, '6000'), join(scratch, '60000')];
  const bytes = writeFolder(small, notes.slice(0, 6000).map(asNote));
  writeFolder(large, notes.map(asNote));

  const title = notes[5999]?.title ?? '';
  const finding = async (running: Promise<Run>) => {
    const done = await running;
    demand(done.stdout.includes(title), `search did not find ${title}`);
    return done;
  };
  const { ours, stock, tenfold } = await medians(3, {
    ours: () => finding(ruledeck('search', title, '--from', small)),
    stock: () => finding(node('bench/baselines/stock-load.js', small, title)),
    tenfold: () => finding(ruledeck('search', title, '--from', large)),
  });
  return [
    compare(
      `Load 6,000 files (${(bytes / 1e6).toFixed(1)} MB), against stock libraries`,
      ours.seconds,
      stock.seconds,
      's',
      1,
    ),
    compare('Load 60,000 files, against 6,000', tenfold.seconds, ours.seconds, 's', 12),
    compare('Memory for those', tenfold.megabytes, ours.megabytes, 'MB', 12),
  ];
}

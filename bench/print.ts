import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { asCard, type Rule, rules, writeFolder } from './inputs.ts';
import { compare, demand, type Figure, medians, ruledeck, run, scratch } from './measure.ts';

const CHROMIUM = process.env.RULEDECK_CHROMIUM ?? 'chromium';

/**
 * The least that an HTML card tool does: a box for each card, with no icon, fitting or cut marks. They are inline
 * blocks, since Chromium takes half as long again to print floats.
 */
function asBoxes(cards: Rule[]): string {
  const style = `@page { size: A4; margin: 8mm } body { margin: 0; font: 8pt sans-serif } h1 { font-size: 12pt; margin: 0 }
    p { margin: 3pt 0 } div { display: inline-block; vertical-align: top; box-sizing: border-box; width: 63.5mm;
    height: 88.9mm; padding: 3mm; border: 1px solid; overflow: hidden }`;
  const boxes = cards.map(({ title, paragraphs }) => `<div><h1>${title}</h1><p>${paragraphs.join('<p>')}</div>`);
  return `<!doctype html><style>${style}</style>${boxes.join('')}`;
}

export async function benchPrint(): Promise<Figure[]> {
  const cards = rules(10_000, 3);
  const at = (name: string) => join(scratch, name);
  writeFolder(at('1000'), cards.slice(0, 1000).map(asCard));
  writeFolder(at('10000'), cards.map(asCard));
  writeFileSync(at('boxes.html'), asBoxes(cards.slice(0, 1000)));

  const print = async (count: number) => {
    const done = await ruledeck(
      'print',
      '--from',
      at(`${count}`),
      '--paper',
      'a4',
      '--out',
      at(`${count}.pdf`),
      '--json',
    );
    demand(JSON.parse(done.stdout).cards === count, `${count} entries did not make ${count} cards`);
    return done;
  };
  const flags = [
    '--headless',
    '--disable-gpu',
    '--disable-background-networking',
    '--disable-component-update',
    '--no-first-run',
  ];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const { ours, chromium, tenfold } = await medians(5, {
    ours: () => print(1000),
    chromium: () =>
      run(CHROMIUM, [
        ...flags,
        `--user-data-dir=${at('chromium')}`,
        '--no-pdf-header-footer',
        `--print-to-pdf=${at('boxes.pdf')}`,
        pathToFileURL(at('boxes.html')).href,
      ]),
    tenfold: () => print(10_000),
  });

  const kilobytes = (name: string) => statSync(at(name)).size / 1024;
  return [
    compare('Print 1,000 cards, against Chromium', ours.seconds, chromium.seconds, 's', 1 / 1.5),
    compare('Size of that PDF', kilobytes('1000.pdf'), kilobytes('boxes.pdf'), 'kB', 1),
    compare('Print 10,000 cards, against 1,000', tenfold.seconds, ours.seconds, 's', 11),
    compare('Memory for those, against the limit', tenfold.megabytes, 400, 'MB', 1),
  ];
}

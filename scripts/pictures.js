// Makes the README's pictures from the built app. It needs Chromium on PATH or at RULEDECK_CHROMIUM, and pdftoppm.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMAND = 'out/cli/ruledeck.js';
const CARDS = [
  'encounter-mode/feint',
  'actions-in-combat/taunt',
  'homebrew-actions/counteract-poison',
  'endeavour/overwatch',
  'sunder/strike',
];

const scratch = mkdtempSync(join(tmpdir(), 'ruledeck-pictures-'));
const env = { ...process.env, RULEDECK_HOME: scratch };
const server = spawn(process.execPath, [COMMAND, 'open', '--browser', '--port', '0'], { env });
const [address] = /http:[^\s]+\d/.exec(String(await once(server.stdout, 'data')));
const browser = await chromium.launch({
  executablePath: process.env.RULEDECK_CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-background-networking'],
});
const page = await browser.newPage({ viewport: { width: 1360, height: 760 }, locale: 'en-GB' });

async function save(name, options) {
  await page.waitForTimeout(1500);
  await page.screenshot({ path: `docs/pictures/${name}.png`, ...options });
}

async function cards() {
  const pdf = join(scratch, 'cards.pdf');
  const flags = ['--layout', 'single', '--bleed', '0', '--stat', 'proficiency=2', '--stat', 'charisma=3', '--out', pdf];
  execFileSync(process.execPath, [COMMAND, 'print', ...CARDS.flatMap((id) => ['--entry', id]), ...flags], { env });
  execFileSync('pdftoppm', ['-r', '240', '-png', pdf, join(scratch, 'face')]);
  const faces = readdirSync(scratch).filter((name) => name.startsWith('face'));
  // Every front, and the last back.
  const images = faces
    .sort()
    .filter((_, at) => at % 2 === 0 || at === faces.length - 1)
    .map((name) => `<img src="data:image/png;base64,${readFileSync(join(scratch, name), 'base64')}">`);
  const style = 'body { margin: 0; display: flex; gap: 12px } img { width: 290px; border-radius: 14px }';
  await page.goto('about:blank');
  await page.setViewportSize({ width: 302 * images.length - 12, height: 406 });
  await page.setContent(`<style>${style}</style>${images.join('')}`);
  await save('cards', { omitBackground: true });
}

try {
  await page.goto(address);
  await page.getByRole('combobox', { name: 'Search the rules' }).fill('aoo');
  await save('rules');

  await page.getByRole('link', { name: 'Decks' }).click();
  await page.getByRole('button', { name: /^Encounter Mode/ }).click();
  await save('decks');

  await cards();
} finally {
  await browser.close();
  server.kill();
  rmSync(scratch, { recursive: true });
}

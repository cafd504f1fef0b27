import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchApp } from '../support/electron.ts';
import { searchBox } from '../support/page.ts';
import { readPdf } from '../support/pdf.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

test('a save in another editor shows in the open app', async () => {
  const vault = scratch({ 'duck.md': '# Duck\n\nGet down.' });
  const home = scratch({ 'places.json': JSON.stringify({ sources: [{ id: 'vault', name: 'Vault', path: vault }] }) });
  const { page } = await launchApp({ home });
  await searchBox(page).fill('duck');
  const reader = page.getByRole('region', { name: 'Reader' });
  await expect.poll(() => reader.innerText()).toContain('Get down.');
  writeFiles(vault, { 'duck.md': '# Duck\n\nGet right down.' });
  await expect.poll(() => reader.innerText()).toContain('Get right down.');
});

test('the native menu runs the commands of the page', async () => {
  const { page, menu } = await launchApp();
  await searchBox(page).waitFor();
  await menu('Keyboard shortcuts');
  await expect.poll(() => page.getByRole('dialog').innerText()).toContain('Keyboard shortcuts');
});

test('the window narrows to 420 px, and reopens as it was left', async () => {
  const bounds = { x: 40, y: 60, width: 420, height: 700 };
  const first = await launchApp();
  await searchBox(first.page).waitFor();
  await first.app.evaluate(({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds), bounds);
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(420);
  await first.closeWindow();
  expect(await first.exited).toBe(0);

  const { app } = await launchApp({ home: first.home });
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())).toEqual(bounds);
});

test.each(['{ "x": 90000, "y": 0, "width": 500, "height": 500 }', '{ "x": "left" }', '{'])(
  'a window that was left as %s opens in view',
  async (text) => {
    const { app } = await launchApp({ home: scratch({ 'electron/window.json': text }) });
    const { x, width } = await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
    expect(x).toBeLessThan(1000);
    expect(width).toBeGreaterThan(500);
  },
);

test('a rule is found by search, and its card is saved as a PDF on disk', async () => {
  const path = join(scratch(), 'card.pdf');
  const { page, answerDialog } = await launchApp();
  await answerDialog(path);
  await searchBox(page).fill('feint');
  await page.getByRole('complementary', { name: 'Card' }).getByRole('button', { name: 'Save PDF' }).click();
  await expect.poll(() => existsSync(path)).toBe(true);
  expect((await readPdf(readFileSync(path))).text).toMatch(/Feint.*Deception/s);
});

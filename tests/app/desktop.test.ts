import { readFileSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDeck } from '../../core/deck/deck.ts';
import { writeDeck } from '../../core/deck/file.ts';
import { launchApp } from '../support/electron.ts';
import { scratch, writeFiles } from '../support/scratch.ts';

const searchBox = (page) => page.getByRole('combobox', { name: 'Search the rules' });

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

test('a kill during a save leaves the old deck or the new one, whole', async () => {
  const old = writeDeck(emptyDeck('Old'));
  // Long enough that writing it takes far longer than the kill.
  const padding = 100_000_000;
  const path = join(scratch({ 'a.ruledeck': old }), 'a.ruledeck');
  const { app, page, answerDialog, exited } = await launchApp();
  await answerDialog(path);
  const pid = await app.evaluate(() => process.pid);

  const watcher = watch(dirname(path)).once('change', () => process.kill(pid, 'SIGKILL'));
  onTestFinished(() => watcher.close());
  const saving = page.evaluate(async (padding) => {
    const deck = await window.ruledeck.openDeck();
    await window.ruledeck.saveDeck({ ...deck, text: deck.text.replace('Old', 'New') + ' '.repeat(padding) });
  }, padding);
  await expect(saving).rejects.toThrow(/closed|crashed/);
  await exited;

  const text = readFileSync(path, 'utf8');
  expect(text === old || text === old.replace('Old', 'New') + ' '.repeat(padding)).toBe(true);
});

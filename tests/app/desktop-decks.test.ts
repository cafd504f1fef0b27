import { execFile } from 'node:child_process';
import { existsSync, readFileSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDeck } from '../../core/deck/deck.ts';
import { writeDeck } from '../../core/deck/file.ts';
import { appCommand, launchApp } from '../support/electron.ts';
import { scratch } from '../support/scratch.ts';

const deckFile = (name) => join(scratch({ [`${name}.ruledeck`]: writeDeck(emptyDeck(name)) }), `${name}.ruledeck`);
const nameBox = (page) => page.getByRole('textbox', { name: 'Deck name' });
const shows = (page, name) => expect.poll(() => nameBox(page).inputValue()).toBe(name);
const savedName = (path) => JSON.parse(readFileSync(path, 'utf8')).name;

/** Opens a deck called Rogue, and leaves it renamed and unsaved. */
async function withUnsavedDeck() {
  const path = deckFile('Rogue');
  const launched = await launchApp({ args: [path] });
  await shows(launched.page, 'Rogue');
  await nameBox(launched.page).fill('Thief');
  await nameBox(launched.page).blur();
  await expect.poll(() => existsSync(join(launched.home, 'draft.json'))).toBe(true);
  return { ...launched, path };
}

test('a second launch hands its deck to the first, and the first deck stays among the recent ones', async () => {
  const { app, page, home, menu } = await launchApp({ args: [deckFile('Rogue')] });
  await shows(page, 'Rogue');

  const [electron, ...flags] = appCommand();
  const options = { cwd: dirname(deckFile('Bard')), env: { ...process.env, RULEDECK_HOME: home } };
  await promisify(execFile)(electron, [...flags, 'Bard.ruledeck'], options);
  await shows(page, 'Bard');
  expect(app.windows()).toHaveLength(1);

  await menu('Rogue.ruledeck');
  await shows(page, 'Rogue');
});

test('closing with an unsaved deck asks first, and can be cancelled or save it', async () => {
  const { page, home, path, closeWindow, exited } = await withUnsavedDeck();
  const answer = (name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await closeWindow();
  await answer('Cancel');
  expect(savedName(path)).toBe('Rogue');

  await closeWindow();
  await answer('Save');
  expect(await exited).toBe(0);
  expect(savedName(path)).toBe('Thief');
  expect(existsSync(join(home, 'draft.json'))).toBe(false);
});

test('an unsaved deck is back after a crash, and saves to its own file', async () => {
  const { app, home, path, exited } = await withUnsavedDeck();
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
  await exited;

  const { page, menu } = await launchApp({ home });
  await page.getByRole('button', { name: 'Show deck' }).click();
  await shows(page, 'Thief');
  await menu('Save deck');
  await expect.poll(() => savedName(path)).toBe('Thief');
});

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

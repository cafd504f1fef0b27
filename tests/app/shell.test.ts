import { expect, test } from 'vitest';
import { COMMANDS } from '../../host/commands.ts';
import { seriousFindings } from '../support/axe.ts';
import { openApp, reopen } from '../support/browser.ts';
import { lookUp, pressOn } from '../support/keyboard.ts';

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

test('? lists every command that has a key, and Esc hands the focus back', async () => {
  const page = await openApp();
  const box = page.getByRole('combobox', { name: 'Search the rules' });
  await box.waitFor();
  await page.keyboard.press('?');
  const listed = await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).textContent();
  for (const { label, keys } of Object.values(COMMANDS)) if (keys) expect(listed).toContain(label.replace('…', ''));
  expect(await seriousFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect.poll(() => hasFocus(box)).toBe(true);
});

test('/ reaches the search box from another view, and typing there leads to the rule', async () => {
  const page = await openApp();
  await pressOn(page.getByRole('link', { name: 'Compare', exact: true }));
  await page.keyboard.type('/feint');
  await page.getByRole('heading', { level: 1, name: 'Feint' }).waitFor();
  expect(await page.getByRole('combobox', { name: 'Search the rules' }).inputValue()).toBe('feint');
});

test('the About box credits the games, fonts and icons, and gives the limits of a browser', async () => {
  const page = await openApp();
  await pressOn(page.getByRole('button', { name: 'Appearance and help' }));
  expect(await seriousFindings(page)).toEqual([]);
  await pressOn(page.getByRole('button', { name: 'About Ruledeck' }));
  const about = await page.getByRole('dialog').textContent();
  for (const words of ['Sunder TTRPG', 'Alegreya', 'Source Sans 3', 'CC BY 3.0', 'unofficial', 'home folder']) {
    expect(about).toContain(words);
  }
  expect(about).toMatch(/Version \d+\.\d+\.\d+/);
  expect(await seriousFindings(page)).toEqual([]);
});

test('a chosen theme overrules the system’s, and it and the text size are remembered', async () => {
  const page = await openApp({ colorScheme: 'dark' });
  const look = () =>
    page.locator('body').evaluate((body) => [getComputedStyle(body).colorScheme, getComputedStyle(body).fontSize]);
  await expect.poll(look).toEqual(['dark', '16px']);
  await page.keyboard.press('ControlOrMeta+=');
  await pressOn(page.getByRole('button', { name: 'Appearance and help' }));
  await pressOn(page.getByRole('button', { name: 'Light' }));
  await reopen(page);
  await expect.poll(look).toEqual(['light', '18px']);
});

test('a damaged or stale address says what to do next', async () => {
  const page = await openApp();
  const { origin } = new URL(page.url());
  await page.goto(`${origin}/#/rules/gone/100%`);
  await page.getByText('“gone/100%” may have been renamed').waitFor();
  await page.goto(`${origin}/#/constructor`);
  await page.getByText('There is no such page').waitFor();
  await lookUp(page, 'feint');
  await page.getByRole('heading', { level: 1, name: 'Feint' }).waitFor();
});

import { expect, test } from 'vitest';
import { launchApp } from '../support/electron.ts';
import { lookUp } from '../support/keyboard.ts';
import { scratch } from '../support/scratch.ts';

const numbered = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1)).join('\n');

test('a very long entry renders as it is read, and opens at a far heading', async () => {
  const book = numbered(300, (at) => `## Tide ${at}\n\nThe water rises by ${at} fathoms, and the crew must bail.\n`);
  const { page } = await launchApp({ home: scratch({ 'rules/almanac.md': `# Almanac\n\n${book}` }) });
  await page.getByRole('checkbox', { name: 'My rules' }).waitFor({ state: 'attached' });
  await lookUp(page, 'almanac');
  await page.getByText('This entry runs to many cards.').waitFor();
  const headings = page.locator('.entry-body h3');
  const atFirst = await headings.count();
  expect(atFirst).toBeLessThan(50);
  await page.keyboard.press('End');
  await expect.poll(() => headings.count()).toBeGreaterThan(atFirst);
  await page.evaluate(() => location.assign('#/rules/my-rules/almanac?at=Tide 250'));
  await expect.poll(() => page.locator('.marked').allTextContents()).toEqual(['Tide 250']);
});

test('one of a thousand tags can be found and ticked', async () => {
  const sheet = `title,tags,text\n${numbered(1000, (at) => `Knot ${at},rope${at},Tie it.`)}`;
  const { page } = await launchApp({ home: scratch({ 'rules/knots.csv': sheet }) });
  await page.getByRole('button', { name: /^1,\d{3} more$/ }).click();
  expect(await page.getByRole('checkbox').count()).toBeLessThan(200);
  await page.getByLabel('Find in Tags').fill('rope987');
  await page.getByRole('checkbox', { name: 'rope987' }).check();
  await expect.poll(() => page.locator('.result strong').allTextContents()).toEqual(['Knot 987']);
});

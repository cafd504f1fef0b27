import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seriousFindings } from '../support/axe.ts';
import { choose, openApp } from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';

const button = (within, name) => within.getByRole('button', { name });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const shows = (locator) => expect.poll(() => locator.innerText());
const verdict = (page) => shows(region(page, 'This turn').getByRole('status'));
const visit = (page, route) => page.goto(page.url().replace(/#.*|$/, `#/${route}`));

async function openAt(route) {
  const page = await openApp();
  await visit(page, route);
  return page;
}

async function type(page, ...plays) {
  for (const play of plays) {
    await page.getByLabel('Type an action').fill(play);
    await page.keyboard.press('Enter');
  }
}

test('a Sunder turn is played from a hand into two slots', async () => {
  const page = await openAt('table/sunder');
  await button(region(page, 'Strike'), /^Attack/).click();
  await verdict(page).toBe('Not finished');
  await shows(region(page, 'Attack slot')).toContain('Strike');
  await shows(button(region(page, 'Strike'), /^Movement/)).toContain('only once a turn');
  await shows(button(region(page, 'Evade'), /^Attack/)).toContain('needs 1 Attack side');

  await button(region(page, 'Shift'), 'Default Movement').click();
  await verdict(page).toBe('Legal');
  await shows(region(page, 'Movement slot')).toMatch(/Shift.*Move Close/s);
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, 'Take back Strike').click();
  await button(region(page, 'Narrate'), /^Attack/).click();
  await verdict(page).toBe('Not legal');
  await button(page, 'Take back Shift').click();
  await verdict(page).toBe('Legal');
  await shows(region(page, 'Movement slot')).toContain('None this turn');
});

test('each player of the open deck has their own hand and turn', async () => {
  const deck = {
    format: 'ruledeck-deck',
    version: 1,
    players: [
      { id: 'a', name: 'North' },
      { id: 'b', name: 'South' },
    ],
    rows: [
      { entry: 'sunder/strike' },
      { entry: 'sunder/spin', player: 'a' },
      { entry: 'sunder/ember', player: 'b', source: '# Ember\n\n## Attack\n\nBurn.\n\n## Movement\n\nGlow.' },
    ],
  };
  const folder = scratch({ 'party.ruledeck': JSON.stringify(deck) });
  const page = await openAt('decks');
  await choose(page, join(folder, 'party.ruledeck'), () => button(page, /^Open/).first().click());
  await page.getByText('Ember').first().waitFor();
  await visit(page, 'table');

  const hand = () =>
    expect.poll(() =>
      page
        .locator('.turn-card h2')
        .allInnerTexts()
        .then((all) => all.map((it) => it.trim())),
    );
  await hand().toEqual(['Strike', 'Spin']);
  await button(page, 'South').click();
  await hand().toEqual(['Strike', 'Ember']);
  await type(page, 'strike', 'ember');
  await verdict(page).toBe('Legal');
  await shows(region(page, 'Movement slot')).toContain('Glow.');
  await button(page, 'North').click();
  await verdict(page).toBe('Nothing played yet');
});

test('typed actions drain the budget, which the user can change for good', async () => {
  const page = await openAt('table/encounter-mode');
  await type(page, 'stride', 'strike');
  await shows(page.getByRole('list', { name: 'Budget' })).toMatch(/Actions\s+assumed\s+1 left/);
  await shows(region(page, 'This turn')).toMatch(/Stride.*provokes.*Strike/s);
  await shows(button(page, /^Strike/)).toContain('−5');
  await shows(button(page, /^Run/)).toContain('only 1 left');

  await type(page, 'charge');
  await verdict(page).toBe('Not legal');
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByText('Change budget').press('Enter');
  await page.getByRole('spinbutton', { name: /^actions/i }).fill('4');
  await verdict(page).toBe('Legal');

  await page.reload();
  await shows(page.getByRole('list', { name: 'Budget' })).toMatch(/Actions\s+yours\s+4 left/);
});

test('an action can be played for a cost that a feature grants', async () => {
  const page = await openAt('table/actions-in-combat');
  await button(page, /^Fight/).click();
  await button(page, /^Minor action$/).click();
  await button(page, /^Dash/).click();
  await verdict(page).toBe('Legal');
  await shows(region(page, 'This turn')).toMatch(/Dash.*Minor action.*must grant/s);
});

test('the reader lights up what a roll reaches, and lists what provokes', async () => {
  const page = await openAt('rules/homebrew-actions/demoralize');
  const lit = () => shows(page.getByRole('article').locator('[aria-current]'));
  const answer = () => shows(region(page, 'Settle a roll').getByRole('status'));
  await page.getByLabel('Total').fill('22');
  await page.getByLabel('DC', { exact: true }).fill('15');
  await lit().toContain('Frightened 1');
  await button(page, 'Natural 20').click();
  await lit().toContain('Frightened 2');
  await shows(region(page, 'Settle a roll')).toContain('assumed');
  expect(await seriousFindings(page)).toEqual([]);

  await visit(page, 'rules/actions-in-combat/compel');
  await page.getByLabel('Tiers').fill('-1');
  await page.getByLabel('Total').fill('17');
  await lit().toMatch(/^10\s/);
  await page.getByLabel('Total').fill('14');
  await answer().toContain('drops one tier');

  await visit(page, 'rules/sunder/influence');
  await button(page, 'Mixed').click();
  await answer().toMatch(/^Success/);
  await button(page, /to resist/).click();
  await answer().toMatch(/^Failure/);

  await visit(page, 'rules/encounter-mode/attack-of-opportunity');
  await expect
    .poll(() => region(page, 'Provoked by').getByRole('link').allInnerTexts())
    .toEqual(['Charge', 'Crawl', 'Interact', 'Run', 'Stand', 'Stride', 'Feint']);
});

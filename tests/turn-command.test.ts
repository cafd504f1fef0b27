import { expect, test } from 'vitest';
import { ruledeck, ruledeckJson } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const turn = (line: string, options?) => ruledeck(['turn', ...line.split(' ')], options);
const FOUR_STRIKES = 'encounter-mode strike strike strike strike';

test('gives the verdict, penalties and provoking as JSON', async () => {
  expect(await ruledeckJson(['turn', 'encounter-mode', 'strike', 'Charge'])).toEqual({
    legal: true,
    reasons: [],
    steps: [
      { id: 'encounter-mode/strike', penalty: 0, provokes: false },
      { id: 'encounter-mode/charge', penalty: -5, provokes: true },
    ],
  });
});

test('ends with 1 for an illegal turn, and names the reason and its rule', async () => {
  const { status, stdout } = await turn('sunder strike strike:movement');
  expect(status).toBe(1);
  expect(stdout).toContain('Strike can be played only once a turn. See sunder/actions-in-sunder.');
});

test('says what is left, and that the budget is assumed', async () => {
  const { status, stdout } = await turn('encounter-mode stride');
  expect(status).toBe(0);
  expect(stdout).toContain('Legal. Left: 2 actions (of an assumed 3), 1 reaction (of an assumed 1).');
});

test('keeps reminders out of the JSON', async () => {
  const { stdout, stderr } = await turn('actions-in-combat fight dash:minor --json');
  expect(JSON.parse(stdout).legal).toBe(true);
  expect(stderr).toMatch(/Dash: A feature/);
});

test('takes the budget from --pool first, then from the settings', async () => {
  const settings = { format: 'ruledeck-settings', version: 1, pools: { 'encounter-mode': { action: 4 } } };
  const home = scratch({ 'settings.json': JSON.stringify(settings) });
  const runs = [
    turn(FOUR_STRIKES),
    turn(`${FOUR_STRIKES} --pool actions=4`),
    turn(FOUR_STRIKES, { home }),
    turn(`${FOUR_STRIKES} --pool action=3`, { home }),
  ];
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([1, 0, 0, 1]);
});

test.each([
  ['encounter-mode stirke', 1, /no action "stirke"\. Did you mean strike/],
  ['encounter-mode talk:lie', 1, /no option "lie"\. Play talk:free or talk:influence/],
  ['endeavour phase', 1, /Phase is a rule/],
  ['sundre strike', 1, /Did you mean sunder/],
  ['endeavour attack --pool action=4', 2, /no pool "action"\. It has partial, minor/],
  ['endeavour attack --pool partial=many', 2, /such as action=4/],
])('explains what is wrong with "%s"', async (line, status, message) => {
  expect(await turn(line)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
});

test('refuses a system that declares no turn', async () => {
  const folder = scratch({ 'tome/leap.md': '# Leap\n\nJump.' });
  const { status, stderr } = await ruledeck(['turn', 'tome', 'leap', '--from', `${folder}/tome`]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/has no turn to check/) });
});

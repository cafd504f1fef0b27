import { expect, test } from 'vitest';
import { read } from '../../tests/support/library.ts';
import { groupsByCost, summaryOf } from './screen.ts';

const summary = (text) => summaryOf(read({ 'lunge.md': text }).entries[0]);

test('actions are grouped in the order of the system’s costs, and rules are left out', () => {
  const { systems, entries } = read({
    'system.yaml': 'costs:\n  quick: { label: Quick }\n  idle: { label: Idle }\n  slow: { label: Slow }\n',
    'bow.md': 'Bow.',
    'lunge.md': '---\ncost: slow\n---\nLunge.',
    'parry.md': '---\ncost: quick\n---\nParry.',
    'turns.md': '---\nkind: rule\n---\nTake turns.',
  });
  const groups = groupsByCost(systems.get('tome'), entries).map(({ label, entries }) => [
    label,
    ...entries.map(({ id }) => id),
  ]);
  expect(groups).toEqual([
    ['Quick', 'tome/parry'],
    ['Slow', 'tome/lunge'],
    ['Other', 'tome/bow'],
  ]);
});

test('an entry’s own summary comes before its first sentence', () => {
  expect(summary('---\nsummary: Stab from afar.\n---\nStep 1.5 m. Then stab.')).toBe('Stab from afar.');
  expect(summary('# Lunge\n\n**Range:** far\n\nStep 1.5 m, e.g. past a guard. Then stab.')).toBe(
    'Step 1.5 m, e.g. past a guard.',
  );
});

test('an endless first sentence is cut between words', () => {
  expect(summary('thrust '.repeat(500))).toMatch(/^(thrust ){15,25}thrust…$/);
});

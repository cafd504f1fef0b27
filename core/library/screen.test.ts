import { expect, test } from 'vitest';
import { loadLibrary } from './load.ts';
import { groupsByCost, summaryOf } from './screen.ts';

function read(texts) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text) }));
  const source = { id: 'duel', name: 'Duel', origin: 'added', place: 'duel', state: 'live', files, problems: [] };
  const library = loadLibrary([source]);
  return { system: library.systems.get('duel'), entries: [...library.entries.values()] };
}

const summary = (text) => summaryOf(read({ 'lunge.md': text }).entries[0]);

test('actions are grouped in the order of the system’s costs, and rules are left out', () => {
  const { system, entries } = read({
    'system.yaml': 'name: Duel\ncosts:\n  quick: { label: Quick }\n  idle: { label: Idle }\n  slow: { label: Slow }\n',
    'bow.md': 'Bow.',
    'lunge.md': '---\ncost: slow\n---\nLunge.',
    'parry.md': '---\ncost: quick\n---\nParry.',
    'turns.md': '---\nkind: rule\n---\nTake turns.',
  });
  const groups = groupsByCost(system, entries).map(({ label, entries }) => [label, ...entries.map(({ id }) => id)]);
  expect(groups).toEqual([
    ['Quick', 'duel/parry'],
    ['Slow', 'duel/lunge'],
    ['Other', 'duel/bow'],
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

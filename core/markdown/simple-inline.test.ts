import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAnyInline } from './inline.ts';
import { simpleSpans } from './simple-inline.ts';
import { tidySpans } from './spans.ts';

const PIECES = ['a', 'far off', ' ', ' ', '\n', '  \n', '.', '(', ')', '!', '*', '_', '`', '“'];
const MARKED = ['*a*', '_a b._', '**a:**', '***(a)***', '__a__', '`2d6`', '[a](../b.md#c "d")', '[a](https://b)'];

test('the quick reading of simple text agrees with the full one', () => {
  let simple = 0;
  const check = (parts) => {
    const text = parts.join('').trim();
    const spans = simpleSpans(text);
    if (!spans) return;
    simple++;
    expect(tidySpans(spans)).toEqual(readAnyInline(text, {}).spans);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...PIECES, ...MARKED)), check), { seed: 6, numRuns: 10_000 });
  expect(simple).toBeGreaterThan(1000);
});

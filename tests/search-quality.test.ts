import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadLibrary } from '../core/library/load.ts';
import { search } from '../core/search/search.ts';
import { SearchIndex } from '../core/search/search-index.ts';
import { builtInSources, builtInThesaurus } from '../host/built-in.ts';

const library = loadLibrary(builtInSources());
const index = new SearchIndex(builtInThesaurus()).update(library);
const kinds: Record<string, Record<string, string>> = parse(readFileSync('tests/fixtures/queries.yaml', 'utf8'));

/** The queries with no right answer among their first hits, each with what it found instead. */
function misses(queries: Record<string, string>, places: number) {
  return Object.entries(queries).flatMap(([query, answers]) => {
    const found = search(index, query)
      .hits.slice(0, places)
      .map(({ id }) => id);
    const right = found.some((id) => answers.split(' ').some((answer) => `/${id}`.endsWith(`/${answer}`)));
    return right ? [] : `${query}: ${found.join(', ')}`;
  });
}

describe.each(Object.entries(kinds))('%s', (_, queries) => {
  test('nine in ten put a right entry first', () => {
    const missed = misses(queries, 1);
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(Object.keys(queries).length / 10);
  });

  test('all have a right entry in the top three', () => {
    expect(misses(queries, 3)).toEqual([]);
  });
});

test('every title finds an entry of that title first', () => {
  const titles = [...library.entries.values()].map(({ title }) => title);
  expect(titles.map((title) => search(index, title).hits[0]?.title)).toEqual(titles);
});

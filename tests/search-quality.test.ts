import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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

const SPOKEN = ['questions', 'situations', 'details of a rule'];

test.each(Object.keys(kinds).filter((kind) => !SPOKEN.includes(kind)))('%s all reach the top three', (kind) => {
  expect(misses(kinds[kind], 3)).toEqual([]);
});

test.each([
  [92, 1],
  [97, 3],
])('%i%% of all queries have a right entry in the top %i', (percent, places) => {
  const all = Object.assign({}, ...Object.values(kinds));
  const missed = misses(all, places);
  expect(100 - (100 * missed.length) / Object.keys(all).length, missed.join('\n')).toBeGreaterThanOrEqual(percent);
});

test('every title finds an entry of that title first', () => {
  const titles = [...library.entries.values()].map(({ title }) => title);
  expect(titles.map((title) => search(index, title).hits[0]?.title)).toEqual(titles);
});

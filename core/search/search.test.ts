import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { libraryOf } from '../../tests/support/library.ts';
import { findPart } from './parts.ts';
import { search } from './search.ts';
import { SearchIndex } from './search-index.ts';

const library = libraryOf({
  sea: {
    'board.md':
      '---\ncost: Action\ntags: [move]\n---\n# Board\n\nCross to another ship.\n\n- **Swing.** Use a rope.\n- **Plank.** Walk over slowly.',
    'party.md': '---\ncost: Action\n---\n# Boarding Party\n\nBoard, board and board again with the whole crew.',
    'repel.md':
      "---\ncost: Reaction\ntags: [crew]\n---\n# Repel\n\nPush back those who board. The captain's armor helps.",
    'flambe.md': '# Flambé\n\nSet the topsail alight.',
    'the-end.md': '# The End\n\nThe ship sinks.',
  },
  sky: {
    'board.md': '---\ncost: Action\ntags: [move]\n---\n# Board\n\nClimb into a balloon.',
    'fire.md': '# 火球\n\n投掷一个火焰球。',
  },
});
const thesaurus = { same: ['boarding party, bp'], said: { repel: 'fend off' } };
const index = new SearchIndex(thesaurus).update(library);
const ids = (entries) => entries.map(({ id }) => id);

describe('ranking', () => {
  test.each([
    ['an exact title', 'boarding party', 'sea/boarding-party'],
    ['a title that starts with a filler', 'the e', 'sea/the-end'],
    ['one letter', 'r', 'sea/repel'],
    ['swapped letters', 'rpeel', 'sea/repel'],
    ['another form of a word', 'sinking', 'sea/the-end'],
    ['a missing accent', 'flambe', 'sea/flambé'],
    ['a missing apostrophe', 'captains', 'sea/repel'],
    ['a British spelling', 'armour', 'sea/repel'],
    ['a split word', 'top sail', 'sea/flambé'],
    ['joined words', 'wholecrew', 'sea/boarding-party'],
    ['a question', 'how do I get into the balloon?', 'sky/board'],
    ['an abbreviation in the thesaurus', 'BP', 'sea/boarding-party'],
    ['an interrupted phrase in the thesaurus', 'fend the pirates off', 'sea/repel'],
    ['the name of a system', 'sky board', 'sky/board'],
    ['part of a Chinese sentence', '火焰', 'sky/火球'],
  ])('understands %s', (_, query, id) => {
    expect(search(index, query).hits[0]?.id).toBe(id);
  });

  test('exact titles come before an entry that uses the word more', () => {
    expect(ids(search(index, 'board').hits).slice(2)).toEqual(['sea/boarding-party', 'sea/repel']);
  });

  test("a system's name alone lists its entries", () => {
    expect(ids(search(index, 'sky').hits)).toEqual(['sky/board', 'sky/火球']);
  });

  test('a whole word also finds the titles that it starts', () => {
    const fires = libraryOf({ a: { '1.md': '# Fire\n\nHot.', '2.md': '# Fireball\n\nRound.' } });
    expect(ids(search(new SearchIndex(thesaurus).update(fires), 'fire').hits)).toEqual(['a/fire', 'a/fireball']);
  });

  test('an empty query lists everything in reading order', () => {
    expect(search(index, ' ').hits).toEqual([...library.entries.values()]);
  });

  test('offers the nearest title only when nothing matches', () => {
    expect(search(index, 'rupil')).toMatchObject({ hits: [], nearest: [{ title: 'Repel' }] });
    expect(search(index, 'repel').nearest).toEqual([]);
    expect(search(index, 'zzzzzz')).toMatchObject({ hits: [], nearest: [] });
  });

  test('any text gives each entry at most once', () => {
    const text = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('constructor', '__proto__', 'a '.repeat(999)),
    );
    const distinct = (query) => {
      const { hits, excerpt } = search(index, query);
      hits.forEach(excerpt);
      return new Set(hits).size === hits.length;
    };
    fc.assert(fc.property(text, distinct), { seed: 1 });
  });
});

describe('filters', () => {
  test('each count leaves out its own filter and obeys the others', () => {
    const { hits, counts } = search(index, 'board', { systems: ['sea'], costs: ['Action'] });
    expect(ids(hits)).toEqual(['sea/board', 'sea/boarding-party']);
    expect(Object.fromEntries(counts.systems)).toEqual({ sea: 2, sky: 1 });
    expect(Object.fromEntries(counts.costs)).toEqual({ Action: 2, Reaction: 1 });
    expect(Object.fromEntries(counts.tags)).toEqual({ move: 1 });
  });

  test('what they hide is reported', () => {
    expect(search(index, 'balloon', { tags: ['crew'] })).toMatchObject({ hits: [], hidden: [{ id: 'sky/board' }] });
  });
});

describe('excerpts', () => {
  const excerptOf = (query) => {
    const { hits, excerpt } = search(index, query);
    const { snippet, part } = excerpt(hits[0]);
    return { part, text: snippet.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('') };
  };

  test('mark the words as the entry writes them', () => {
    expect(excerptOf('armour').text).toBe("…board. The captain's [armor] helps.");
  });

  test('open at the sub-option that matched', () => {
    expect(excerptOf('rope')).toEqual({ part: 'Swing', text: 'Swing. Use a [rope].' });
    const board = library.entries.get('sea/board');
    expect(findPart(board, 'plank').block).toBe(board.body[1].items[1][0]);
  });

  test('open at the top when the title matched', () => {
    expect(excerptOf('sea board')).toEqual({ part: undefined, text: 'Cross to another ship.' });
  });
});

describe('the index', () => {
  test('forgets what a changed entry used to say', () => {
    const changed = libraryOf({ sky: { 'board.md': '# Board\n\nClimb into a zeppelin.' } });
    const entries = new Map([...library.entries, ...changed.entries]);
    const updated = new SearchIndex(thesaurus).update(library).update({ ...library, entries });
    expect(ids(search(updated, 'zeppelin').hits)).toEqual(['sky/board']);
    expect(search(updated, 'balloon').hits).toEqual([]);
  });

  test('can be searched between steps, and left for a newer library', () => {
    const files = Array.from({ length: 120 }, (_, at) => [`${at}.md`, `# Knot ${at}\n\nTie it.`]);
    const growing = new SearchIndex(thesaurus);
    const { done, total } = growing.updateInSteps(libraryOf({ knots: Object.fromEntries(files) })).next().value;
    expect(done).toBeLessThan(total);
    expect(search(growing, 'tie').hits).toHaveLength(done);
    expect(search(growing.update(library), 'tie').hits).toEqual([]);
  });
});

import { spansText } from '../markdown/text.ts';
import type { Block } from '../markdown/tree.ts';
import type { Draft } from './draft.ts';
import { withMore } from './metadata.ts';

const HASH_TAGS = /^(#\p{L}[\p{L}\d/_-]*( |$))+$/u;
const NESTED = /^[^\s/]+(\/[^\s/]+)+$/;
/** A line of traits follows the title, or the level that follows the title. */
const TRAITS_WITHIN = 2;

/**
 * Takes a vault's tags from where they stand in the text: lines of `#tags`, and a first line of links to traits.
 * Nested tags such as `spell/level/3` are for finding, not for printing, so they become keywords.
 */
export function gatherTags(draft: Draft): Draft {
  const tags = [...(draft.metadata.tags ?? [])];
  const blocks = draft.blocks.flatMap((block, at) => {
    const { found = [], rest = [block] } = (at < TRAITS_WITHIN && traitLine(block)) || hashLine(block) || {};
    for (const tag of found) tags.push(tag);
    return rest;
  });
  if (tags.length === 0) return draft;
  const nested = tags.filter((tag) => NESTED.test(tag));
  const printed = tags.flatMap((tag) => (NESTED.test(tag) ? (/^traits?\/(?:.*\/)?(.+)/.exec(tag)?.[1] ?? []) : tag));
  const distinct = [...new Map(printed.map((tag) => [tag.toLowerCase().replaceAll('-', ' '), tag])).values()];
  return {
    ...draft,
    blocks,
    metadata: withMore({ ...draft.metadata, tags: [] }, { tags: distinct, keywords: nested }),
  };
}

interface Gathered {
  found?: string[];
  rest?: Block[];
}

function hashLine(block: Block): Gathered | undefined {
  if (block.type !== 'paragraph' || block.spans.length > 1 || block.spans[0]?.code) return undefined;
  const text = spansText(block.spans);
  return HASH_TAGS.test(text) ? { found: text.slice(1).split(' #'), rest: [] } : undefined;
}

function traitLine(block: Block): Gathered | undefined {
  if (block.type !== 'paragraph') return undefined;
  const end = block.spans.findIndex(({ text }) => text === '\n');
  const line = block.spans.slice(0, end < 0 ? undefined : end).filter(({ text }) => text !== ' ');
  if (!line.every(({ link = '' }) => /\btraits\//i.test(link))) return undefined;
  const rest: Block[] = end < 0 ? [] : [{ type: 'paragraph', spans: block.spans.slice(end + 1) }];
  return { found: line.map(({ text }) => text.toLowerCase()), rest };
}

import type { Builder } from './builder.ts';
import { htmlGrid } from './tables.ts';
import { attribute, BLOCK_TAG, type Tag, toTag } from './tags.ts';

const TAGS = new RegExp(BLOCK_TAG, 'gi');
const GROUP = /^(div|section|blockquote|aside|details)$/;
const BOXED_CLASS = /\b(note|descriptive|quote|sidebar|callout|admonition|alert)\b/;

/** Turns the block tags of some HTML into our own blocks. The text between them is read as Markdown. */
export function readHtml(html: string, builder: Builder): void {
  let [from, tables] = [0, 0];
  let last: Tag | undefined;
  for (const match of html.matchAll(TAGS)) {
    const tag = toTag(match);
    const inTable = tables > 0;
    if (tag.name === 'table') tables = Math.max(0, tables + (tag.closing ? -1 : 1));
    if (inTable && tables > 0) continue;
    addText(html.slice(from, match.index), last, builder);
    applyTag(tag, builder);
    [from, last] = [match.index + match[0].length, tag];
  }
  addText(html.slice(from), last, builder);
}

function addText(text: string, after: Tag | undefined, builder: Builder): void {
  if (!text.trim()) return;
  const name = after && !after.closing ? after.name : '';
  if (name === 'table') builder.table(htmlGrid(text));
  else if (/^h\d$/.test(name)) builder.heading(Number(name[1]), text);
  else if (name === 'dt' || name === 'summary') builder.styled(text, { bold: true });
  else builder.text(text.trim());
}

function applyTag(tag: Tag, builder: Builder): void {
  const { name } = tag;
  if (tag.closing) builder.close(name);
  else if (name === 'hr') builder.add({ type: 'divider' });
  else if (name === 'ul') builder.openList(name, null);
  else if (name === 'ol') builder.openList(name, Number(/^\d{1,6}$/.exec(attribute(tag, 'start'))?.[0] ?? 1));
  else if (name === 'li') builder.item();
  else if (GROUP.test(name) && !tag.attributes.endsWith('/')) {
    builder.open(name, !/^(div|section)$/.test(name) || BOXED_CLASS.test(attribute(tag, 'class')));
  }
}

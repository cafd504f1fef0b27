import MarkdownIt, { type Token } from 'markdown-it';
import { append, type Style, trimSpans } from './spans.ts';
import type { Block, Span } from './tree.ts';

const parser = new MarkdownIt();

/** Markdown as blocks. `firstLine` is the line of its file that the text starts on. */
export function parseMarkdown(text: string, firstLine = 1): Block[] {
  const root: Block[] = [];
  const open = [root];
  let spans: Span[] = [];
  for (const token of parser.parse(text, {})) {
    const blocks = open.at(-1) ?? root;
    const last = blocks.at(-1);
    switch (token.type) {
      case 'paragraph_open':
        spans = [];
        blocks.push({ type: 'paragraph', spans });
        break;
      case 'heading_open':
        spans = [];
        blocks.push({ type: 'heading', level: Number(token.tag[1]), spans, line: firstLine + (token.map?.[0] ?? 0) });
        break;
      case 'inline':
        spans.push(...toSpans(token.children ?? []));
        break;
      case 'bullet_list_open':
        blocks.push({ type: 'list', start: null, items: [] });
        break;
      case 'ordered_list_open':
        blocks.push({ type: 'list', start: Number(token.attrGet('start') ?? 1), items: [] });
        break;
      case 'list_item_open':
      case 'blockquote_open': {
        const inner: Block[] = [];
        if (token.type === 'blockquote_open') blocks.push({ type: 'box', blocks: inner });
        else if (last?.type === 'list') last.items.push(inner);
        open.push(inner);
        break;
      }
      case 'list_item_close':
      case 'blockquote_close':
        open.pop();
        break;
      case 'table_open':
        blocks.push({ type: 'table', header: [], rows: [] });
        break;
      case 'tr_open':
        if (last?.type === 'table' && last.header.length > 0) last.rows.push([]);
        break;
      case 'th_open':
      case 'td_open':
        spans = [];
        if (last?.type === 'table') (last.rows.at(-1) ?? last.header).push(spans);
        break;
      case 'fence':
      case 'code_block':
        blocks.push({ type: 'code', text: token.content.trimEnd() });
        break;
      case 'hr':
        blocks.push({ type: 'divider' });
    }
  }
  return root;
}

/** One line of Markdown, such as a front matter value. */
export function parseSpans(text: string): Span[] {
  return toSpans(parser.parseInline(text, {})[0]?.children ?? []);
}

const STYLES: Record<string, 'bold' | 'italic' | 'struck'> = { strong: 'bold', em: 'italic', s: 'struck' };

function toSpans(tokens: Token[]): Span[] {
  const spans: Span[] = [];
  const styles: Style[] = [];
  for (const token of tokens) {
    const style = styles.at(-1);
    if (token.nesting === -1) styles.pop();
    else if (token.type === 'link_open') styles.push({ ...style, link: decodeURI(String(token.attrGet('href'))) });
    else if (token.nesting === 1) styles.push({ ...style, [STYLES[token.tag] ?? 'italic']: true });
    else if (token.type === 'softbreak') append(spans, ' ', style);
    else if (token.type === 'hardbreak') append(spans, '\n', style);
    else append(spans, token.content, token.type === 'code_inline' ? { ...style, code: true } : style);
  }
  return trimSpans(spans);
}

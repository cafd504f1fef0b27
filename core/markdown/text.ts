import type { Block, Span } from './tree.ts';

export function spansText(spans: Span[]): string {
  let text = '';
  for (const span of spans) text += span.text;
  return text;
}

/** The words that a card prints for these blocks, a line for each block or table row. */
export function blocksText(blocks: Block[]): string {
  return blocks.map(blockText).filter(Boolean).join('\n');
}

function blockText(block: Block): string {
  switch (block.type) {
    case 'paragraph':
    case 'heading':
      return spansText(block.spans);
    case 'field':
      return `${block.name} ${spansText(block.spans)}`;
    case 'list':
      return block.items.map(blocksText).join('\n');
    case 'table':
      return [block.header, ...block.rows]
        .filter((cells) => cells.length > 0)
        .map((cells) => cells.map(spansText).join(' '))
        .join('\n');
    case 'box':
      return blocksText(block.blocks);
    case 'code':
      return block.text;
    case 'image':
    case 'divider':
      return '';
  }
}

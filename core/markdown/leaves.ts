import type { Block } from './tree.ts';

/** The blocks in reading order, with lists and boxes opened up. */
export function leafBlocks(blocks: Block[], leaves: Block[] = []): Block[] {
  for (const block of blocks) {
    if (block.type === 'list') for (const item of block.items) leafBlocks(item, leaves);
    else if (block.type === 'box') leafBlocks(block.blocks, leaves);
    else leaves.push(block);
  }
  return leaves;
}

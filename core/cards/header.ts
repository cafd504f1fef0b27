import type { Item } from '../typeset/frame.ts';
import { abridge, wrap } from '../typeset/label.ts';
import { drawLine, measureWords, type Style, widestWord } from '../typeset/lines.ts';
import { type Design, SAFE_MARGIN } from './card.ts';
import type { Palette } from './palette.ts';
import type { CostShape } from './symbols.ts';

export interface HeaderContent {
  title: string;
  icon: string | undefined;
  /** At the right: the cost's symbol, or else a word. */
  symbol?: CostShape;
  badge?: string;
}

export interface Header {
  items: Item[];
  bottom: number;
  /** The title was too long even for several lines, so the body must give it whole. */
  abridged: boolean;
}

const POKER = { width: 180, height: 252 };
const TITLE_LEADING = 1.04;
const SMALLEST_TITLE = 8;

export function header({ title, icon, symbol, badge }: HeaderContent, palette: Palette, design: Design): Header {
  const { size: card, template, fonts } = design;
  const scale = Math.max(0.8, Math.min(card.width / POKER.width, card.height / POKER.height, 1.15));
  const edge = Math.max(SAFE_MARGIN, template.frame.width + 3);
  const iconSize = 19 * scale;
  const symbolSize = (symbol && symbol.width > 2 ? 8.5 : 10) * scale;
  const badgeStyle: Style = { font: 'regular', color: palette.title, tracking: 0.05 };
  const [badgeLine] = wrap(badge?.toUpperCase() ?? '', badgeStyle, template.type.label, Infinity, fonts);
  const markWidth = symbol ? symbol.width * symbolSize : (badgeLine?.width ?? 0) * template.type.label;

  const left = edge + (icon ? iconSize + 5 * scale : 2);
  const right = card.width - edge - (markWidth ? markWidth + 4 : 0);
  const { lines, size, abridged } = setTitle(title, palette.title, right - left, template.type.title * scale, design);
  const titleHeight = lines.length * size * TITLE_LEADING;
  const height = Math.max(22 * scale, titleHeight + 1);
  const middle = SAFE_MARGIN + height / 2 + 0.5;

  const items: Item[] = [];
  const fill = palette.title;
  if (icon) items.push({ type: 'path', x: edge, y: middle - iconSize / 2, size: iconSize, shape: icon, fill });
  for (const [at, line] of lines.entries()) {
    drawLine(items, line, left, middle - titleHeight / 2 + (at * TITLE_LEADING + 0.83) * size, size);
  }
  const x = card.width - edge - markWidth;
  if (symbol) items.push({ type: 'path', x, y: middle - symbolSize / 2, size: symbolSize, shape: symbol.shape, fill });
  else if (badgeLine) drawLine(items, badgeLine, x, middle + 0.35 * template.type.label, template.type.label);
  return { items, bottom: SAFE_MARGIN + height + 3, abridged };
}

/** One line if a modest shrink allows it, or else two, or else three. */
function setTitle(title: string, color: string, width: number, largest: number, { fonts, size: card }: Design) {
  const style: Style = { font: 'display', color };
  const words = measureWords([{ text: title, style }], fonts);
  const unbroken = words.reduce((sum, word) => sum + word.width + word.space, 0.01);
  const sizeFor = (share: number) =>
    Math.max(SMALLEST_TITLE, Math.min(share * largest, width / (widestWord(words) + 0.01)));

  const oneLine = Math.min(largest, width / unbroken);
  const mostLines = card.height < 0.7 * POKER.height ? 2 : 3;
  const tries = [
    { size: Math.max(oneLine, sizeFor(0.82)), most: 1 },
    { size: sizeFor(0.82), most: 2 },
    { size: sizeFor(0.68), most: mostLines },
  ];
  for (const { size, most } of tries) {
    const lines = wrap(title, style, size, width, fonts);
    if (lines.length <= most) return { lines, size, abridged: false };
  }
  const size = sizeFor(0.68);
  return { lines: abridge(title, style, size, width, fonts, mostLines), size, abridged: true };
}

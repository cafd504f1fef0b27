import { LineBreaker } from 'linebreak';
import type { FontStyle, Fonts } from './fonts.ts';
import type { Item, TextItem } from './frame.ts';

// Widths here are at size 1, so text is measured once however many sizes are tried.

export interface Style {
  font: FontStyle;
  color: string;
  tracking?: number;
  struck?: boolean;
}

export interface Run {
  text: string;
  style: Style;
}

interface Piece extends Run {
  width: number;
}

/** What stands between two places where a line may end. */
export interface Word {
  pieces: Piece[];
  width: number;
  /** The width of the space after it, which a line's end drops. */
  space: number;
  endsLine: boolean;
}

export interface Line {
  words: Word[];
  width: number;
}

const INVISIBLE = /[^\P{Cc}\s]|\p{Default_Ignorable_Code_Point}/gu;
const OTHER_SPACE = /[^\S \n\u00a0]/g;

/** The text as it can be set: composed, and without soft hyphens and other characters that have no ink. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, '').replace(OTHER_SPACE, ' ').normalize('NFC');
}

export function measureWords(runs: Run[], fonts: Fonts): Word[] {
  const texts = runs.map((run) => printable(run.text));
  const whole = texts.join('');
  const breaker = new LineBreaker(whole);
  const words: Word[] = [];
  let [start, runIndex, runStart] = [0, 0, 0];

  for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
    let end = next.position;
    while (end > start && (whole[end - 1] === ' ' || whole[end - 1] === '\n')) end--;
    const word: Word = { pieces: [], width: 0, space: 0, endsLine: whole[next.position - 1] === '\n' };

    // A word may change style midway, as "**five**-foot" does.
    for (let at = start, run = runs[runIndex]; at < end && run; run = runs[runIndex]) {
      const runEnd = runStart + (texts[runIndex]?.length ?? 0);
      if (runEnd <= at) {
        runIndex++;
        runStart = runEnd;
        continue;
      }
      const piece = measurePiece(whole.slice(at, Math.min(end, runEnd)), run.style, fonts);
      word.pieces.push(piece);
      word.width += piece.width;
      at += piece.text.length;
    }

    const style = word.pieces.at(-1)?.style;
    if (style && end < next.position) word.space = fonts[style.font].measure(' ', style.tracking);
    if (style || word.endsLine) words.push(word);
    start = next.position;
  }
  return words;
}

function measurePiece(text: string, style: Style, fonts: Fonts): Piece {
  return { text, style, width: fonts[style.font].measure(text, style.tracking) };
}

export function widestWord(words: Word[]): number {
  return words.reduce((widest, word) => Math.max(widest, word.width), 0);
}

/** Fills each line in turn. Only a word that is wider than a whole line is split. */
export function breakLines(words: Word[], width: number, fonts: Fonts): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  let space = 0;
  const add = (word: Word) => {
    if (line && line.width + space + word.width <= width) {
      line.words.push(word);
      line.width += space + word.width;
    } else {
      const amount = line && takeAmount(line, width - word.width);
      line = amount
        ? { words: [amount, word], width: amount.width + amount.space + word.width }
        : { words: [word], width: word.width };
      lines.push(line);
    }
    space = word.space;
    if (word.endsLine) line = undefined;
  };
  for (const word of words) {
    if (word.width <= width) add(word);
    else splitWord(word, width, fonts).forEach(add);
  }
  return lines;
}

const AMOUNT = /^[+−-]?\d{1,3}$/;

/** Takes a number off the line's end if the next line has room for it, so that "30" stays with "feet". */
function takeAmount(line: Line, room: number): Word | undefined {
  const [before, last] = line.words.slice(-2);
  if (!before || !last || last.width + last.space > room) return undefined;
  if (!last.pieces.every((piece) => AMOUNT.test(piece.text))) return undefined;
  line.width -= before.space + last.width;
  return line.words.pop();
}

function splitWord(word: Word, width: number, fonts: Fonts): Word[] {
  const parts: Word[] = [];
  let part: Word = { ...word, pieces: [], width: 0 };
  const append = (piece: Piece) => {
    part.pieces.push(piece);
    part.width += piece.width;
  };
  for (const { text, style } of word.pieces) {
    const hyphen = measurePiece('-', style, fonts);
    for (const character of text) {
      // Each letter gets a style of its own, so that it is drawn as it was measured: unkerned.
      const letter = measurePiece(character, { ...style }, fonts);
      if (part.width > 0 && part.width + letter.width + hyphen.width > width) {
        append(hyphen);
        parts.push({ ...part, space: 0, endsLine: true });
        part = { ...word, pieces: [], width: 0 };
      }
      append(letter);
    }
  }
  return [...parts, part];
}

const STRIKE = { height: 0.27, thickness: 0.05 };

/** Adds a line to `items`, as one text item for each stretch of one style. */
export function drawLine(items: Item[], line: Line, x: number, y: number, size: number): void {
  let item: TextItem | undefined;
  let current: Style | undefined;
  let left = x;
  let space = 0;
  for (const word of line.words) {
    for (const { text, style, width } of word.pieces) {
      if (item && space > 0) item.text += ' ';
      left += space * size;
      space = 0;
      if (item && style === current) item.text += text;
      else {
        item = { type: 'text', x: left, y, text, font: style.font, size, color: style.color, tracking: style.tracking };
        current = style;
        items.push(item);
      }
      if (style.struck) {
        const area = { x: left, y: y - STRIKE.height * size, width: width * size, height: STRIKE.thickness * size };
        items.push({ type: 'rect', ...area, fill: style.color });
      }
      left += width * size;
    }
    space = word.space;
  }
}

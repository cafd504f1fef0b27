import { linkTarget } from './links.ts';
import type { Span } from './tree.ts';

const PLAIN = /([^\\`*_~[\]<&\n]+)/;
const EMPHASIS = /(?<![^\s(])(\*{1,3}|_{1,3})([^\s\\`*_~[\]<&](?:[^\\`*_~[\]<&\n]*[^\s\\`*_~[\]<&])?)\2(?![^\s.,:;)])/;
const CODE = /`(\w[\w+-]*)`(?!`)/;
const LINK = /(?<!!)\[([^\\`*_~[\]<&\n]+)\]\(([\w./#%:-]+)(?: "[\w &-]*")?\)/;
const LINE_END = /\n */;
const PART = new RegExp([PLAIN.source, EMPHASIS.source, CODE.source, LINK.source, LINE_END.source].join('|'), 'y');

/**
 * The spans of text whose marks are all plain to see and hold no others, or undefined for any other text.
 * Most text is of that kind, and markdown-it, which gives the same result, takes several times as long over it.
 */
export function simpleSpans(text: string): Span[] | undefined {
  const spans: Span[] = [];
  for (PART.lastIndex = 0; PART.lastIndex < text.length; ) {
    const part = PART.exec(text);
    if (!part) return undefined;
    const [, plain, marks, marked = '', code, label, address = ''] = part;
    if (plain) spans.push({ text: plain });
    else if (marks?.length === 1) spans.push({ text: marked, italic: true });
    else if (marks?.length === 2) spans.push({ text: marked, bold: true });
    else if (marks) spans.push({ text: marked, bold: true, italic: true });
    else if (code) spans.push({ text: code, code: true });
    else if (label) {
      const link = linkTarget(address);
      spans.push(link ? { text: label, link } : { text: label });
    } else spans.push({ text: spans.at(-1)?.text.endsWith('  ') ? '\n' : ' ' });
  }
  return spans;
}

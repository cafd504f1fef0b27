import type { Span } from './tree.ts';

export type Style = Omit<Span, 'text'>;

const NO_BREAK = '\u00a0';

const UNTIDY = /^\s|^$|\s$|\s\s|[^\S ]/;

export function sameStyle(a: Style, b: Style): boolean {
  return a.bold === b.bold && a.italic === b.italic && a.code === b.code && a.struck === b.struck && a.link === b.link;
}

/** The spans as a page shows them: single spaces, none at the ends or around a break, and like neighbours joined. */
export function tidySpans(spans: Span[]): Span[] {
  const [only] = spans;
  if (spans.length === 1 && only && !UNTIDY.test(only.text)) return spans;

  const tidy: Span[] = [];
  const append = (text: string, style: Style) => {
    const last = tidy.at(-1);
    if (last && sameStyle(last, style)) last.text += text;
    else tidy.push({ ...style, text });
  };

  // White space waits here until more text follows it.
  let gap: Span | undefined;
  const widen = (space: string, style: Style) => {
    if (space.includes('\n')) gap = { ...style, text: '\n' };
    else if (space && gap?.text !== '\n') gap = { ...(gap ?? style), text: !gap && space === NO_BREAK ? space : ' ' };
  };

  for (const span of spans) {
    const words = span.text.trim();
    const start = words ? span.text.indexOf(words.charAt(0)) : span.text.length;
    widen(span.text.slice(0, start), span);
    if (!words) continue;
    const last = tidy.at(-1);
    if (gap && last) append(gap.text, sharedStyle(last, span, gap));
    gap = undefined;
    append(
      words.replace(/\s{2,}|[^\S \n\u00a0]/g, (space) => (space.includes('\n') ? '\n' : ' ')),
      span,
    );
    widen(span.text.slice(start + words.length), span);
  }
  return tidy;
}

/** A space has a style only if the text on both sides has it, since Markdown can write no other. */
function sharedStyle(before: Style, after: Style, space: Style): Style {
  const style: Style = {};
  for (const key of ['bold', 'italic', 'code', 'struck'] as const) {
    if (space[key] && before[key] && after[key]) style[key] = true;
  }
  if (space.link && space.link === before.link && space.link === after.link) style.link = space.link;
  return style;
}

export function restyle(spans: Span[], style: Style): Span[] {
  return tidySpans(spans.map((span) => ({ ...span, ...style })));
}

import type { Span } from './tree.ts';

export type Style = Omit<Span, 'text'>;

function sameStyle(a: Style, b: Style): boolean {
  return a.bold === b.bold && a.italic === b.italic && a.code === b.code && a.struck === b.struck && a.link === b.link;
}

/** Adds text to a run of spans, joining it to the last one if they look alike. */
export function append(spans: Span[], text: string, style: Style = {}): void {
  const last = spans.at(-1);
  if (last && sameStyle(last, style)) last.text += text;
  else if (text) spans.push({ ...style, text });
}

/** The spans without white space at either end. */
export function trimSpans(spans: Span[]): Span[] {
  const visible = (span: Span) => span.text.trim() !== '';
  const kept = spans.slice(Math.max(0, spans.findIndex(visible)), spans.findLastIndex(visible) + 1);
  return kept.map((span, at) => {
    const started = at === 0 ? span.text.trimStart() : span.text;
    const text = at === kept.length - 1 ? started.trimEnd() : started;
    return text === span.text ? span : { ...span, text };
  });
}

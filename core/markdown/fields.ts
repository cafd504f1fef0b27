import { restyle, tidySpans } from './spans.ts';
import type { Block, Field, List, Paragraph, Span } from './tree.ts';

const MAX_NAME = 60;

/** The names that games give to the lines of a spell, feat, item or creature. */
const STAT_NAME = new RegExp(
  `^(${[
    'trigger|requirements?|prerequisites?|frequency|activity|activate|effect|special|(critical )?(success|failure)',
    'cast|casting time|range|area|targets?|duration|components|saving throws?|defense|traditions|school|level',
    'price|weight|bulk|rarity|usage|damage|ac|armou?r class|hp|hit points|speed|skills?|senses|languages|challenge|cr',
  ].join('|')})$`,
  'i',
);

export const isStatName = (name: string) => STAT_NAME.test(name);

/** A named value, or a paragraph where the name is too long to be one or the value is missing. */
export function field(label: string, spans: Span[]): Field | Paragraph {
  const name = label.replace(/[:：\s]{1,9}$/, '');
  if (name && name.length <= MAX_NAME && spans.length > 0) return { type: 'field', name, spans };
  return {
    type: 'paragraph',
    spans: tidySpans([...restyle([{ text: label }], { bold: true }), { text: ' ' }, ...spans]),
  };
}

/** A line of a paragraph, with those that run on from it. */
export interface Passage {
  /** The Markdown of a field's name. */
  label?: string;
  text: string;
}

const BOLD_LABEL = /^(\*\*|__)((?:\\.|[^\\*_[\]]){1,130}?)\1[ \t]*(::?|：)?/;
const DEFINITION = /^([\p{L}\d][\p{L}\d _'’/()-]{0,40})::(?: |$)/u;
const HARD_BREAK = /(?: {2}|\\|<br ?\/?> *)$/i;
/** A line shorter than this was ended on purpose, not wrapped. */
const SHORT_LINE = 60;

function labelled(line: string): (Passage & { sure: boolean }) | undefined {
  const bold = BOLD_LABEL.exec(line);
  const match = bold ?? DEFINITION.exec(line);
  if (!match) return undefined;
  const label = (bold ? match[2] : match[1])?.trim() ?? '';
  const sure = !bold || bold[3] !== undefined || /[:：]$/.test(label) || isStatName(label);
  return sure || !/[.!?]$/.test(label) ? { label, text: line.slice(match[0].length), sure } : undefined;
}

/** Cuts a paragraph's Markdown at each line that names a value: `**Range:** 30 feet`, `**AC** 15` or `Range:: 30`. */
export function passages(paragraph: string): Passage[] {
  if (!/^(\*\*|__)|::/m.test(paragraph)) return [{ text: paragraph }];
  const lines = paragraph.split('\n').map((line) => line.trimStart());
  const labels = lines.map(labelled);
  // Bold words alone do not make a name, but they do among lines that surely have one.
  const isStatBlock = labels.some((line) => line?.sure);
  const found: Passage[] = [];
  lines.forEach((line, at) => {
    const [last, label, before = ''] = [found.at(-1), labels[at], lines[at - 1]];
    const ended = HARD_BREAK.test(before.slice(-20));
    const midSentence =
      !ended && last?.label === undefined && before.length >= SHORT_LINE && /[\p{Ll},]$/u.test(before);
    const afterField = last?.label !== undefined && last.text.trim() !== '';
    if (label && isStatBlock && !midSentence) found.push(label);
    else if (!last || (afterField && (ended || (before.length < SHORT_LINE && /^[*_]*\p{Lu}/u.test(line))))) {
      found.push({ text: line });
    } else last.text += `\n${line}`;
  });
  return found.map(({ label, text }) => ({ label, text: text.replace(/(?<!\\)\\$/, '') }));
}

/** The blocks of a list whose bullets are only a way to set out statistics; otherwise the list itself. */
export function unlistFields(list: List): Block[] {
  const firsts = list.items.map(([first]) => first);
  const stats = firsts.filter((block) => block?.type === 'field' && isStatName(block.name)).length;
  const isNamed = (block?: Block) => block?.type === 'field' || (block?.type === 'paragraph' && block.spans[0]?.bold);
  return list.start === null && stats > 0 && firsts.every(isNamed) ? list.items.flat() : [list];
}

import { MAX_COLUMNS } from './limits.ts';
import { attribute, BLOCK_TAG, toTag } from './tags.ts';

/** A table whose cells are still Markdown. */
export interface Grid {
  caption?: string;
  header: string[];
  rows: string[][];
}

const CELL_PART = /\\.|`[^`]+`|\||[^\\`|]+|./g;

function pipeCells(line: string): string[] {
  const cells = [''];
  for (const [part] of line.trim().matchAll(CELL_PART)) {
    if (part === '|') cells.push('');
    else cells[cells.length - 1] += part.startsWith('`') ? part.replaceAll('\\|', '|') : part;
  }
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}

export function pipeGrid(text: string): Grid {
  const [header = '', , ...rows] = text.split('\n');
  return { header: pipeCells(header), rows: rows.map(pipeCells) };
}

const TAGS = new RegExp(BLOCK_TAG, 'gi');

/** The HTML between `<table>` and `</table>`. A cell that spans others leaves them empty. */
export function htmlGrid(html: string): Grid {
  const rows: string[][] = [];
  /** For each column, the last row that a cell from above reaches down to. */
  const reach: number[] = [];
  let [caption, hasHeader] = ['', true];
  const marks = [...html.matchAll(TAGS)].filter((match) => /^(t[rdh]|caption)$/.test(toTag(match).name));
  marks.forEach((match, at) => {
    const tag = toTag(match);
    const text = html.slice(match.index + match[0].length, marks[at + 1]?.index);
    const isCell = !tag.closing && /^t[dh]$/.test(tag.name);
    if ((tag.name === 'tr' && !tag.closing) || (isCell && rows.length === 0)) rows.push([]);
    const row = rows.at(-1);
    if (!isCell || !row) {
      caption += ` ${text}`;
      return;
    }
    if (rows.length === 1 && tag.name === 'td' && text.trim()) hasHeader = false;
    while ((reach[row.length] ?? 0) >= rows.length) row.push('');
    const span = (name: string) => Math.min(Number(attribute(tag, name)) || 1, MAX_COLUMNS);
    for (let column = 0; column < Math.max(1, span('colspan')); column++) {
      reach[row.length] = rows.length + span('rowspan') - 1;
      row.push(column === 0 ? text : '');
    }
  });
  caption = html.slice(0, marks[0]?.index) + caption;
  return { caption, header: (hasHeader || /<thead/i.test(html) ? rows.shift() : undefined) ?? [], rows };
}

/** The rows made equally long. */
export function squared(rows: string[][]): string[][] {
  const width = Math.min(
    MAX_COLUMNS,
    rows.reduce((widest, row) => Math.max(widest, row.length), 0),
  );
  return rows.map((row) =>
    Array.from({ length: width }, (_, at) => (at === width - 1 ? row.slice(at).join(' ') : (row[at] ?? ''))),
  );
}

import Papa from 'papaparse';
import type { Pair } from '../markdown/data.ts';
import { countLineEnds } from '../markdown/text.ts';
import type { Draft } from './draft.ts';
import { LIMITS, tooManyEntries } from './limits.ts';
import { findTitle, hasText, plainTitle, readRecord, untitled } from './records.ts';
import type { Report } from './report.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** A sheet may have a title and a few notes above its header. */
const HEADER_WITHIN = 30;

interface Row {
  cells: string[];
  line: number;
  /** A quotation mark is out of place, so the cells may have run together. */
  isBroken: boolean;
}

/** The rows that are not empty, up to a number. */
function readRows(typed: string, delimiter: string, most: number): Row[] {
  // People type a space before a quoted cell, and the parser would then take its quotes for text.
  const text = typed.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
  const rows: Row[] = [];
  let [line, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean) && !/^sep=/.test(data[0] ?? '')) rows.push({ cells, line, isBroken: errors.length > 0 });
      line += countLineEnds(text.slice(start, meta.cursor));
      start = meta.cursor;
      if (rows.length >= most) parser.abort();
    },
  });
  return rows;
}

/** The delimiter and row that make the best header: one with the usual names, and then the widest. */
function findHeader(text: string) {
  const start = text.slice(0, 100_000);
  const candidates = DELIMITERS.flatMap((delimiter) => {
    const rows = readRows(start, delimiter, HEADER_WITHIN);
    const filled = (row?: Row) => row?.cells.filter(Boolean).length ?? 0;
    const first = rows.find((row) => filled(row) > 1) ?? rows[0];
    return rows.flatMap((row) => {
      const usual = Number(findTitle(row.cells) >= 0) + Number(hasText(row.cells));
      const isNamed = usual > 0 && (filled(row) > 1 || row === first);
      // Past the first full row, only a row with both kinds of name outdoes it.
      const rank = isNamed ? usual * 2 + Number(row === first) * 3 + Number(filled(row) > 1) * 4 : 0;
      return isNamed || row === first ? [{ delimiter, row, rank, width: filled(row) }] : [];
    });
  });
  return candidates.sort((a, b) => b.rank - a.rank || a.row.line - b.row.line || b.width - a.width).at(0);
}

/** The entries of a CSV or TSV file, one for each row under the header. */
export function readSheetFile(text: string, report: Report): Draft[] {
  const found = findHeader(text);
  if (!found) return [];
  const { cells: header, line: headerLine } = found.row;
  const rows = readRows(text, found.delimiter, LIMITS.entries + HEADER_WITHIN).filter(({ line }) => line > headerLine);
  if (rows.length > LIMITS.entries) return tooManyEntries(report);

  let titleAt = findTitle(header);
  if (titleAt < 0) {
    titleAt = header.findIndex(Boolean);
    const message = `No column is called Name or Title, so "${header[titleAt]}" is taken for it.`;
    report.warn(headerLine, message, 'The first row must name the columns, such as Name, Cost and Description.');
  }

  const isHeader = (cells: string[]) => header.every((name, at) => name === (cells[at] ?? ''));
  return rows.flatMap(({ cells, line, isBroken }) => {
    if (isHeader(cells)) return [];
    if (isBroken) {
      const message = 'A quotation mark is not closed, so this row may have swallowed others.';
      report.error(line, message, 'Put quotes around the whole cell, and double any inside it.');
    } else if (cells.slice(header.length).some(Boolean)) {
      const message = 'This row has more cells than the header; they were added to its text.';
      report.warn(line, message, `Put quotes around any cell that holds a "${found.delimiter}".`);
    }
    const pairs = cells.flatMap((cell, at): Pair[] => (at === titleAt ? [] : [[header[at] || 'text', cell]]));
    return (
      report.attempt(line, () =>
        readRecord(plainTitle(cells[titleAt]) || untitled(line, report), pairs, line, report),
      ) ?? []
    );
  });
}

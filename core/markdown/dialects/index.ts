import { comments } from './comments.ts';
import { homebrewery } from './homebrewery.ts';
import { obsidian } from './obsidian.ts';
import { siteGenerators } from './site-generators.ts';
import { slips } from './slips.ts';
import { virtualTables } from './virtual-tables.ts';

/**
 * Each pass rewrites one tool's syntax as plain Markdown and HTML, and keeps every line where it was.
 * It runs only on text that shows its sign, since most text needs none of them.
 */
const DIALECTS = [
  { pass: comments, sign: /[<%]/ },
  { pass: virtualTables, sign: /@|\[\[\// },
  { pass: obsidian, sign: /\[\[|==|\^|::|<%|#Actions|[⬲-⭓]/ },
  { pass: siteGenerators, sign: /\{|:::|!!!|\?\?\?|===|\[\^|TOC/i },
  { pass: homebrewery, sign: /[{\\]|:(?: *$|\w{2,3}_)/m },
  { pass: slips, sign: /[#(*_•●▪‣[]/ },
];

const FENCED =
  /^[ \t>]*(?:[-+*] |\d{1,9}[.)] )?(`{3,}(?=[^`\n]*$)|~{3,})[\s\S]*?(?:^[ \t>]*\1[`~]*[ \t]*$|$(?![\s\S]))/;
const CODE_SPAN = /``[^\n]{1,500}?``|`[^`\n]+`/;
// An escaped pipe stays in sight, because it parts a wikilink inside a table.
const ESCAPE = /\\[!-/:-@[-`{}~]/;
const LITERAL = new RegExp([FENCED, CODE_SPAN, ESCAPE].map(({ source }) => source).join('|'), 'gm');

// biome-ignore lint/suspicious/noControlCharactersInRegex: clean text has none, so they can mark places in it
const PLACEHOLDER = /\x01(\d+)\x02/g;

/** Clean text with every dialect rewritten. Code and escaped characters are hidden from the passes. */
export function toPlainMarkdown(text: string): string {
  const hidden: string[] = [];
  const hide = (line: string) => `\x01${hidden.push(line) - 1}\x02`;
  const masked = /[`~\\]/.test(text) ? text.replace(LITERAL, (literal) => literal.replace(/\S.*/g, hide)) : text;
  const plain = DIALECTS.reduce((sofar, { pass, sign }) => (sign.test(sofar) ? pass(sofar) : sofar), masked);
  return hidden.length === 0 ? plain : plain.replace(PLACEHOLDER, (_, index) => hidden[index] ?? '');
}

const CRAMPED_HEADING = /^(#{2,6}(?=[\p{L}\d*])|#(?=\p{Lu}[^#\n ]* [^#\n]+$))/gmu;
const ADDRESS = /\]\(([^()<>"\n]{1,400})\)/g;
const MISPLACED_BOLD = /^((?:[-*>] )*)\*\*([^*\s][^*\n]{0,60}?)(?: +\*\*|(?<=[:.)：])\*\*(?=[\p{L}\d]))(?!\*)/gmu;
const UNCLOSED_ITALICS = /_(?<=^_|\n\n_)(\p{L}[^_\n]*)(?=\n\n|\n?$)/gu;
const TYPED_BULLET = /^([ \t]*)[•●▪‣][ \t]+/gm;
const TASK = /^([ \t>]*[-*+] )\[([ xX])\] /gm;

/** Markdown as it is typed, where a strict reader would show the marks: `##Name`, `**Range:**30`, a space in a link. */
export function slips(text: string): string {
  return text
    .replace(CRAMPED_HEADING, '$1 ')
    .replace(ADDRESS, (link, address: string) => (/ .*\.\w{2,4}(#|$)/.test(address) ? `](<${address}>)` : link))
    .replace(MISPLACED_BOLD, '$1**$2** ')
    .replace(UNCLOSED_ITALICS, (_, words: string) => `_${words.trimEnd()}_`)
    .replace(TYPED_BULLET, '$1- ')
    .replace(TASK, (_, bullet: string, tick: string) => `${bullet}${tick === ' ' ? '☐' : '☑'} `);
}

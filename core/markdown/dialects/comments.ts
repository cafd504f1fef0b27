// None runs past the next opening of its kind, so that text full of unclosed ones is still read in one sweep.
const COMMENTS = [
  /<!--(?:(?!<!--)[\s\S])*?-->/g,
  /%%[\s\S]*?%%/g,
  /<(script|style)\b(?:(?!<(?:script|style)\b)[\s\S])*?<\/\1>/gi,
  /\{%-? *comment(?:(?!\{%-? *comment)[\s\S])*?endcomment *-?%\}/g,
];

/** Removes what no page would show: the comments of HTML, Obsidian and Liquid, scripts and style sheets. */
export function comments(text: string): string {
  return COMMENTS.reduce((rest, comment) => rest.replace(comment, (found) => found.replace(/[^\n]+/g, '')), text);
}

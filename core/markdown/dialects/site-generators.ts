const LIQUID = /\{%[^{}%\n]{0,500}%\}|\{\{[<%][^{}\n]{0,500}[>%]\}\}|\{\{ *(?:site|page)\.[^{}\n]{0,200}\}\}/g;
const LIQUID_ADDRESS = /\{\{ *["']([^"'{}\n]{0,300})["'] *\|[^{}\n]{0,100}\}\}/g;
const ATTRIBUTES = /\{(?::[^{}\n]{0,200}| ?[#.][a-z][^{}\n]{0,200})\}/gi;
const CONTENTS = /^(?:\[TOC\]|[-*] TOC) *$/gim;
const ADMONITION = /^(?:!!!|\?\?\?\+?|===) +(?=[\w"])([\w -]*)(?:"(.*)")? *$((?:\n+(?: {4}|\t).*)*)/gm;
const CONTAINER = /^:{3,} *(?:([a-z]+)(?:\[(.*)\]| (.*))?)?$/gim;
const FOOTNOTE = /\[\^([\w-]{1,30})\]:?/g;

/** What Jekyll, Hugo, MkDocs and Docusaurus add: template tags, attributes, admonitions and footnotes. */
export function siteGenerators(text: string): string {
  return containers(text)
    .replace(LIQUID_ADDRESS, '$1')
    .replace(LIQUID, '')
    .replace(ATTRIBUTES, '')
    .replace(CONTENTS, '')
    .replace(
      ADMONITION,
      (_, __, title = '', body: string) => `> [!note] ${title}${body.replace(/\n(?: {4}|\t)?/g, '\n> ')}`,
    )
    .replace(FOOTNOTE, '($1)');
}

function containers(text: string): string {
  let open = 0;
  return text.replace(CONTAINER, (line, kind?: string, bracketed?: string, title?: string) => {
    if (!kind && open === 0) return line;
    open += kind ? 1 : -1;
    return kind ? `<aside><b>${bracketed ?? title ?? ''}</b>` : '</aside>';
  });
}

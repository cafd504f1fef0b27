import fc from 'fast-check';

// biome-ignore format: a row for each kind of markup
const PIECES = [
  'Strike', 'a foe', '30 feet', 'Épée', 'Удар', '火球', '1', '2.', '3)', 'constructor', '__proto__', 'Range', 'Success',
  ' ', ' ', ' ', '  ', '\t', '\u00a0', '\n', '\n', '\n\n', '\n\n', '  \n', '\\\n', '\r\n', '\n    ', '\n  ',
  '*', '**', '***', '_', '__', '~~', '==', '`', '``', '\\', '|', ':', '::', ',', ';', '"', '.', '!', '(', ')', '[', ']', '{', '}',
  '#', '\n# ', '\n## ', '\n#### ', '\n- ', '\n1. ', '\n  - ', '\n> ', '\n---\n', '\n___\n', '\n```\n', '-', '+', '>', '•', '^id', '#tag',
  '\n| a | b |\n|---|---|\n| ', '\n**Range:** ', '\n- **Area**', '\n**Trigger** ', '**bold**', '*soft*', '`2d6`', '[^1]',
  '[[', ']]', '[[Prone#Rise|prone]]', '[far](../a%20b.md#c)', '[web](https://example.com)', '![map](map.png)', '![[map.png]]',
  '<', '<b>', '</b>', '<i>', '<br>', '<code>', '<div class="note">', '</div>', '\n<ul><li>', '</ul>', '\n<table><tr><td>', '<td>', '</table>', '\n<p>',
  '&', '&amp;', '&#10;', '&lt;', '%', '%%', '<!--', '-->', '\n> [!tip] ', '\n```ad-note\ntitle: ', '\n```statblock\nname: ', '\n!!! note\n    ',
  '{{', '}}', '\n{{note\n', '\n}}\n', '\n\\page\n', '{color:red}', '{@dice 1d4}', '@UUID[a.b]{c}', '{% x %}', '\n:::tip\n',
];

/** Text thick with the marks of every dialect, in no order. */
export const markup = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' })
  .map((parts) => parts.join(''));

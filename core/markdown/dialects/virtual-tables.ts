const TAG = /\{@(\w{1,30})(?: ([^{}\n]{0,1000}))?\}/g;
const REFERENCE = /@(\w{1,20})\[((?:[^[\]\n]|\[[\w, ]{0,60}\]){1,300})\](?:\{([^{}\n]{0,200})\})?/g;
const ROLL = /\[\[\/\w{1,12} ((?:[^[\]\n]|\[[\w, ]{0,60}\]){1,200})\]\](?:\{([^{}\n]{0,200})\})?/g;
const ATTACKS: Record<string, string> = { m: 'Melee', r: 'Ranged', w: 'Weapon', s: 'Spell', ',': 'or' };

/** The tags in text exported from 5etools (`{@damage 2d6}`) and Foundry (`@UUID[...]{Prone}`, `[[/r 2d6]]`). */
export function virtualTables(text: string): string {
  // Twice, since a tag for a style holds others.
  return text
    .replace(TAG, tagText)
    .replace(TAG, tagText)
    .replace(ROLL, (_, dice: string, label?: string) => label ?? plainWords(dice))
    .replace(REFERENCE, (_, kind: string, target: string, label?: string) => {
      return label ?? (/UUID|Compendium/.test(kind) ? target.slice(target.lastIndexOf('.') + 1) : plainWords(target));
    });
}

const plainWords = (formula: string) => formula.replace(/\btype:|[[\]|:]/g, ' ');

function tagText(_: string, tag: string, content = ''): string {
  const parts = content.split('|');
  const [first = '', second, third] = parts;
  if (/^(b|bold|i|italic)$/.test(tag)) return `<${tag[0]}>${content}</${tag[0]}>`;
  if (tag === 'dc') return `DC ${first}`;
  if (tag === 'hit') return /^\d/.test(first) ? `+${first}` : first;
  if (tag === 'h') return '<i>Hit:</i> ';
  if (tag === 'recharge') return `(Recharge ${first ? `${first}–` : ''}6)`;
  if (tag === 'chance') return second || `${first} percent`;
  if (/^atkr?$/.test(tag)) return `<i>${[...first].map((letter) => ATTACKS[letter] ?? '').join(' ')} Attack:</i>`;
  if (/^(dice|damage)$/.test(tag)) return second || first;
  if (/^(filter|book|adventure|link)$/.test(tag)) return first;
  return (tag === 'quickref' ? parts[4] : third) || first;
}

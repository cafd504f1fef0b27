import type { Value } from './schema.ts';

export type Stats = Record<string, number>;

export interface WorkedValue {
  label: string;
  text: string;
}

/** The values that a character's stats settle. One that needs a stat not given is left out. */
export function workValues(values: Value[], stats: Stats): WorkedValue[] {
  return values.flatMap(({ label, base, stats: multiples, unit, signed }) => {
    const terms = Object.entries(multiples).map(([stat, times]) => times * (stats[stat] ?? Number.NaN));
    const total = Math.floor(terms.reduce((sum, term) => sum + term, base));
    if (Number.isNaN(total)) return [];
    const sign = total < 0 ? '−' : signed ? '+' : '';
    return [{ label, text: `${sign}${Math.abs(total)} ${unit}`.trim() }];
  });
}

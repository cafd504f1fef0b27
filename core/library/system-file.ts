import { z } from 'zod';
import { colorSchema } from '../color.ts';
import { isRecord } from '../markdown/data.ts';
import { cleanText } from '../markdown/text.ts';
import { didYouMean } from '../nearest.ts';
import type { Checked } from '../problem.ts';
import { economyMistakes } from '../resolver/mistakes.ts';
import { economySchema } from '../resolver/schema.ts';
import { describeIssue, parseYaml, writeYaml } from '../yaml.ts';
import { Report } from './report.ts';
import { slugify } from './slug.ts';
import type { System } from './system.ts';

/** For systems that name no colour. Each is dark enough to carry white type. */
export const SYSTEM_COLORS = {
  Red: '#8a2b22',
  Amber: '#9a5416',
  Olive: '#4d6b1f',
  Teal: '#1d6b5a',
  Blue: '#235f7f',
  Indigo: '#3f4a9c',
  Violet: '#6d3a8c',
  Plum: '#93305f',
};

const text = z
  .union([z.string(), z.number()], 'Expected some text')
  .transform((value) => cleanText(String(value)).trim());

const systemSchema = z.object({
  name: text.optional(),
  color: colorSchema.optional(),
  icon: text.default('book-cover'),
  credit: text.default(''),
  description: text.default(''),
  template: text.default('classic'),
  summaryCard: text.optional(),
  startingTag: text.optional(),
  ...economySchema.shape,
});

const SCHEMAS = new Map<string, z.ZodType>(Object.entries(systemSchema.shape));

/** The system of a folder that has no system.yaml. */
export function plainSystem(id: string, name: string): System {
  const colors = Object.values(SYSTEM_COLORS);
  const hash = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return { ...systemSchema.parse({}), id, name, color: colors[hash % colors.length] ?? SYSTEM_COLORS.Red };
}

/** Reads a system.yaml. A mistake in a value costs only its key; one in the YAML itself leaves no value. */
export function readSystem(yaml: string, id: string, file: string, name = id): Checked<System> {
  const report = new Report(file);
  const { value, error, lineOf } = parseYaml(yaml);
  const data = value ?? {};
  if (error || !isRecord(data)) {
    const {
      line = 1,
      message = 'Expected keys and values.',
      hint = 'Start with a line such as "name: My game".',
    } = error ?? {};
    report.error(line, message, hint);
    return { value: undefined, problems: report.problems };
  }

  const system = plainSystem(id, name);
  for (const [typed, stated] of Object.entries(data)) {
    const key = SCHEMAS.has(typed) ? typed : slugify(typed).replace('colour', 'color');
    const result = SCHEMAS.get(key)?.safeParse(stated);
    if (!result) {
      const hint = didYouMean(typed, SCHEMAS.keys()) || `The keys are ${[...SCHEMAS.keys()].join(', ')}.`;
      report.warn(lineOf([typed]), `"${typed}" is not a key that Ruledeck knows.`, hint);
    } else if (result.success) Object.assign(system, { [key]: result.data });
    // An empty value is no mistake, unless it is a colour that YAML took for a comment.
    else if (stated !== null || key === 'color') {
      for (const { path, message } of result.error.issues.map((issue) => describeIssue(issue, [typed]))) {
        report.error(lineOf(path), message, 'Correct or remove this line.');
      }
    }
  }
  for (const { path, message, hint } of economyMistakes(system)) report.warn(lineOf(path), message, hint);
  return { value: system, problems: report.problems };
}

/** A system.yaml that reads back as this system, without the keys that have their default. */
export function writeSystem(system: System): string {
  const defaults: Record<string, unknown> = systemSchema.parse({});
  const values: Record<string, unknown> = { ...system };
  const stated = [...SCHEMAS.keys()].filter((key) => JSON.stringify(values[key]) !== JSON.stringify(defaults[key]));
  return writeYaml(Object.fromEntries(stated.map((key) => [key, values[key]])));
}

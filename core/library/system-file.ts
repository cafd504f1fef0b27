import { z } from 'zod';
import { colorSchema } from '../color.ts';
import type { Checked } from '../problem.ts';
import { economySchema } from '../resolver/schema.ts';
import { readYaml } from '../yaml.ts';
import type { System } from './system.ts';

const systemSchema = economySchema.safeExtend({
  name: z.string().optional(),
  color: colorSchema.default('#4a5568'),
  icon: z.string().default('book-cover'),
  credit: z.string().default(''),
  description: z.string().default(''),
  template: z.string().default('classic'),
  summaryCard: z.string().optional(),
});

/** The system of a folder that has no system.yaml. */
export function plainSystem(id: string, name: string): System {
  return { ...systemSchema.parse({}), id, name };
}

export function readSystem(text: string, id: string, file: string): Checked<System> {
  const { value, problems } = readYaml(text, systemSchema, file);
  return { value: value && { ...value, id, name: value.name ?? id }, problems };
}

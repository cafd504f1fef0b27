import { z } from 'zod';
import { colorSchema } from '../color.ts';

/** A number on a card: a base plus multiples of a character's stats. */
const valueSchema = z.strictObject({
  label: z.string(),
  base: z.number().default(0),
  stats: z.record(z.string(), z.number()),
  unit: z.string().default(''),
  /** Shown as +7 or −3. */
  signed: z.boolean().default(false),
});

export const COST_SYMBOLS = ['one', 'two', 'three', 'half', 'free', 'reaction', 'move', 'round'] as const;

const costSchema = z.strictObject({
  label: z.string(),
  symbol: z.enum(COST_SYMBOLS).optional(),
  spend: z.record(z.string(), z.number()).default({}),
});

/** One of the parts that every card of a system has, under a heading of that name. */
const sideSchema = z.strictObject({
  name: z.string(),
  icon: z.string().optional(),
  color: colorSchema.optional(),
  /** What a player may do in place of the printed text. */
  default: z.string().optional(),
  values: z.array(valueSchema).default([]),
});

/** The keys of an entry's front matter that the resolver reads. */
export const mechanicsSchema = z.object({
  values: z.array(valueSchema).default([]),
});

/** The keys of system.yaml that the resolver reads. */
export const economySchema = z.object({
  costs: z.record(z.string(), costSchema).default({}),
  sides: z.array(sideSchema).default([]),
});

export type Value = z.infer<typeof valueSchema>;
export type Cost = z.infer<typeof costSchema>;
export type CostSymbol = (typeof COST_SYMBOLS)[number];
export type Side = z.infer<typeof sideSchema>;
export type Mechanics = z.infer<typeof mechanicsSchema>;
export type Economy = z.infer<typeof economySchema>;

import { z } from 'zod';
import { colorSchema } from '../color.ts';
import { parseMarkdown, parseSpans } from '../markdown/parse.ts';
import { spansText } from '../markdown/text.ts';
import type { Field } from '../markdown/tree.ts';
import type { Problem } from '../problem.ts';
import { mechanicsSchema } from '../resolver/schema.ts';
import { readYaml } from '../yaml.ts';
import type { Entry } from './entry.ts';
import type { Library } from './library.ts';
import { formatOf, stemOf } from './paths.ts';
import { slugify } from './slug.ts';
import type { Source } from './source.ts';
import type { System } from './system.ts';
import { plainSystem, readSystem } from './system-file.ts';

export interface SourceContent {
  source: Source;
  systems: System[];
  entries: Entry[];
  problems: Problem[];
}

const names = z.array(z.string()).default([]);
const words = z.string().optional();
const frontMatterSchema = mechanicsSchema.safeExtend({
  id: words,
  title: words,
  kind: z.enum(['action', 'rule']).default('action'),
  cost: z.string().nullable().default(null),
  tags: names,
  trigger: words,
  requirements: words,
  icon: words,
  color: colorSchema.optional(),
  copies: z.number().default(1),
  aliases: names,
  keywords: names,
  summary: words,
  note: words,
});

export function readSource(source: Source): SourceContent {
  let system = plainSystem(slugify(source.name), source.name);
  const entries: Entry[] = [];
  const problems = [...source.problems];
  for (const { path, bytes } of source.files) {
    const file = `${source.place}/${path}`;
    const text = new TextDecoder().decode(bytes).replace(/\r\n/g, '\n');
    if (formatOf(path) === 'system') {
      const read = readSystem(text, system.id, file);
      system = read.value ?? system;
      problems.push(...read.problems);
    }
    if (formatOf(path) !== 'markdown') continue;
    const [head = '', yaml = ''] = /^---(\n.*?)\n---\n/s.exec(text) ?? [];
    const read = readYaml(yaml, frontMatterSchema, file);
    problems.push(...read.problems);
    const matter = read.value ?? frontMatterSchema.parse({});
    const { kind, cost, tags, icon, color, copies, aliases, keywords, summary, note } = matter;
    const body = parseMarkdown(text.slice(head.length), head.split('\n').length);
    const heading = body[0]?.type === 'heading' ? body[0] : undefined;
    const title = matter.title ?? (heading ? spansText(heading.spans) : stemOf(path));
    const field = (name: string, value?: string): Field[] =>
      value ? [{ type: 'field', name, spans: parseSpans(value) }] : [];
    entries.push({
      ...{ kind, cost, tags, icon, color, copies, aliases, keywords, summary, note, title, file },
      id: `${system.id}/${slugify(matter.id ?? title)}`,
      system: system.id,
      fields: [...field('Trigger', matter.trigger), ...field('Requirements', matter.requirements)],
      body: heading ? body.slice(1) : body,
      mechanics: mechanicsSchema.parse(matter),
      source: source.id,
      line: 1,
    });
  }
  return { source, systems: [system], entries, problems };
}

export function assembleLibrary(contents: SourceContent[]): Library {
  return {
    systems: new Map(contents.flatMap(({ systems }) => systems.map((system) => [system.id, system]))),
    entries: new Map(contents.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry]))),
    originals: new Map(),
    pictures: new Map(),
    problems: contents.flatMap(({ problems }) => problems),
  };
}

export function loadLibrary(sources: Source[]): Library {
  return assembleLibrary(sources.map((source) => readSource(source)));
}

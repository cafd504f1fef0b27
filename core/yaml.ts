import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import type { Checked, Problem } from './problem.ts';

/** Real files use a handful of aliases; thousands are an attempt to fill the memory. */
const MAX_ALIASES = 100;

/** Reads a YAML file against a schema. Each mistake is a problem that names its line. */
export function readYaml<T>(text: string, schema: z.ZodType<T>, file: string): Checked<T> {
  const lineCounter = new LineCounter();
  const problemAt = (offset: number, message: string, hint: string): Problem => ({
    severity: 'error',
    file,
    line: Math.max(1, lineCounter.linePos(offset).line),
    message,
    hint,
  });

  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const hint = 'Check the indentation, and put quotes around text that holds a colon.';
    return { value: undefined, problems: [problemAt(error.pos[0], `${error.message}.`, hint)] };
  }

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (cause) {
    return { value: undefined, problems: [problemAt(0, `${(cause as Error).message}.`, 'Write the values out.')] };
  }

  const result = schema.safeParse(data ?? {});
  const problems = (result.error?.issues ?? []).map((issue) => {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    const message = `${path.length ? `${path.join('.')}: ` : ''}${issue.message}.`;
    return problemAt(offsetOf(document, path), message, 'Correct or remove this line.');
  });
  return { value: result.data, problems };
}

/** Where the key at `path` stands, or the nearest one above it. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

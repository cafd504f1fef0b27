import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { scratch } from './scratch.ts';

export const COMMAND = resolve('out/cli/ruledeck.js');

/** Runs the built command line, with an empty home unless one is given. */
export function ruledeck(args: string[], { home = scratch(), cwd = process.cwd(), env = {} } = {}) {
  const options = { cwd, maxBuffer: 2 ** 30, env: { ...process.env, RULEDECK_HOME: home, ...env } };
  return new Promise<{ status: number | string; stdout: string; stderr: string }>((done) =>
    execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      done({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
}

/** The same with `--json`, parsed. */
export async function ruledeckJson(args: string[], options?: Parameters<typeof ruledeck>[1]) {
  const { stdout, stderr } = await ruledeck([...args, '--json'], options);
  if (!stdout) throw new Error(`ruledeck ${args.join(' ')} printed nothing: ${stderr}`);
  return JSON.parse(stdout);
}

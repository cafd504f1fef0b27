// Prints one PDF for each system into cards/, through the built command line.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

function ruledeck(...args) {
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(process.execPath, ['out/cli/ruledeck.js', ...args, '--json'], options));
}

const actions = ruledeck('list').filter(({ kind }) => kind === 'action');
for (const system of new Set(actions.map((entry) => entry.system))) {
  console.log(ruledeck('print', '--system', system, '--out', resolve('cards', `${system}.pdf`)).out);
}

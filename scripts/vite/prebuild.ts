import { serialize } from 'seroval';
import { type Plugin, runnerImport } from 'vite';

/** Runs host/prebuilt.ts now, and replaces it with the values that it exports. */
export function prebuild(): Plugin {
  return {
    name: 'ruledeck:prebuild',
    load: {
      filter: { id: /host\/prebuilt\.ts$/ },
      async handler(id) {
        const { module } = await runnerImport<object>(id);
        const exports = Object.entries(module).map(([name, value]) => `export const ${name} = ${serialize(value)};`);
        return exports.join('\n');
      },
    },
  };
}

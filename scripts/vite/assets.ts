import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { ASSETS } from '../../host/assets.ts';

/** The app and the command line share one copy of the fonts and icons, so either build makes it. */
export function copyAssets(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: 'ruledeck:assets',
    writeBundle() {
      for (const [name, file] of Object.entries(ASSETS)) cpSync(resolve(file), `out/renderer/assets/${name}`);
    },
  };
}

import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';
import { copyAssets } from './assets.ts';
import { shipLicences } from './licences.ts';

export default defineConfig({
  plugins: [
    copyAssets(),
    shipLicences(),
    { name: 'ruledeck:executable', writeBundle: () => chmodSync('out/cli/ruledeck.js', 0o755) },
  ],
  ssr: { noExternal: true },
  build: {
    ssr: 'cli/main.ts',
    outDir: 'out/cli',
    target: 'node20',
    reportCompressedSize: false,
    // One flat folder, so that every chunk finds the renderer at the same relative address.
    rolldownOptions: { output: { entryFileNames: 'ruledeck.js', chunkFileNames: '[name]-[hash].js' } },
  },
});

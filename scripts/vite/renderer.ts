import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import solid from 'vite-plugin-solid';
import { copyAssets } from './assets.ts';

export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [solid(), copyAssets()],
  worker: { format: 'es' },
  build: {
    outDir: resolve('out/renderer'),
    emptyOutDir: true,
    target: 'chrome114',
    minify: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The page is read from disk, never over a network.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: resolve('renderer/index.html') },
  },
});

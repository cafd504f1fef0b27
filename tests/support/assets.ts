import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { ASSETS, type ReadAsset } from '../../host/assets.ts';

/** Reads a font or the icons from its package, so that it needs no build. */
export const readAsset: ReadAsset = (name) => readFile(createRequire(import.meta.url).resolve(ASSETS[name]));

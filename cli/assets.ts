import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ReadAsset } from '../host/assets.ts';

/** The command line runs from out/cli. */
export const PACKAGE_FOLDER = join(fileURLToPath(import.meta.url), '../../..');
export const RENDERER_FOLDER = join(PACKAGE_FOLDER, 'out/renderer');

export const readAsset: ReadAsset = (name) => readFile(join(RENDERER_FOLDER, 'assets', name));
